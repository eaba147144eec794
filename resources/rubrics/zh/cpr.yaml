# Model-translated from ../cpr.yaml. A clinician must review it.
id: cpr
title: 成人单人心肺复苏
note: 本表由模型从英文译出，未经临床医师审校。仅供起步参考，并非经过验证的量表；使用前须由临床医师对照本地指南审核。各指南的步骤顺序和细节不尽相同。视频中常常无法判断按压深度，此时请标为“看不到”，不要猜测。
steps:
  - id: scene_safety
    title: 确认现场安全
    error_tags: [未环顾四周, 未口述, 时机过晚]
    levels:
      - {value: 0, label: 错误, anchor: "未环顾四周，也未提及安全，径直走向患者。"}
      - {value: 1, label: 部分正确, anchor: "只环顾四周或只口述现场安全；或在接触患者后才确认。"}
      - {value: 2, label: 正确, anchor: "接触患者前环顾四周，并口述现场安全。"}

  - id: response
    title: 判断意识
    depends_on: [scene_safety]
    error_tags: [未拍肩, 未呼喊, 用力摇晃]
    levels:
      - {value: 0, label: 错误, anchor: "既未轻拍也未呼唤患者，或摇晃其头颈部。"}
      - {value: 1, label: 部分正确, anchor: "轻拍双肩或呼唤患者，但只做了其中一项。"}
      - {value: 2, label: 正确, anchor: "轻拍双肩并大声呼唤患者。"}

  - id: call_help
    title: 呼救并取 AED
    critical: true
    depends_on: [response]
    error_tags: [未叫人拨打急救电话, 未叫人取 AED, 时机过晚]
    levels:
      - {value: 0, label: 错误, anchor: "既未叫人拨打急救电话，也未叫人取 AED。"}
      - {value: 1, label: 部分正确, anchor: "只提出其中一项，或开始按压后才提出。"}
      - {value: 2, label: 正确, anchor: "开始按压前，叫人拨打急救电话并取 AED。"}

  - id: breathing_check
    title: 检查呼吸和脉搏
    depends_on: [response]
    error_tags: [时间过短, 时间过长, 未查脉搏, 未观察胸廓]
    levels:
      - {value: 0, label: 错误, anchor: "两项均未检查，或只扫视不足 2 秒。"}
      - {value: 1, label: 部分正确, anchor: "只检查其中一项，或用时不足 5 秒或超过 10 秒。"}
      - {value: 2, label: 正确, anchor: "触摸颈动脉搏动，同时观察胸廓，用时 5 至 10 秒。"}

  - id: expose_chest
    title: 暴露胸部
    error_tags: [暴露不全, 时机过晚]
    levels:
      - {value: 0, label: 错误, anchor: "胸部全程被衣物覆盖。"}
      - {value: 1, label: 部分正确, anchor: "部分胸骨仍被衣物覆盖，或开始按压后才解开衣物。"}
      - {value: 2, label: 正确, anchor: "首次按压前，前胸已完全暴露。"}

  - id: hand_position
    title: 按压部位与手法
    critical: true
    depends_on: [breathing_check]
    error_tags: [位置偏低, 位置偏高, 偏离中线, 双手未重叠]
    levels:
      - {value: 0, label: 错误, anchor: "手不在胸骨上，而在腹部、肋骨或颈部。"}
      - {value: 1, label: 部分正确, anchor: "手在胸骨上，但位于其上端或剑突处，或双手未重叠。"}
      - {value: 2, label: 正确, anchor: "一手掌根置于胸骨下半部，另一手重叠其上。"}

  - id: rate
    title: 按压频率
    critical: true
    depends_on: [hand_position]
    error_tags: [过慢, 过快, 不均匀]
    levels:
      - {value: 0, label: 错误, anchor: "低于 80 或高于 140 次/分（10 次按压超过 7.5 秒或不足 4.3 秒）。"}
      - {value: 1, label: 部分正确, anchor: "80 至 99 或 121 至 140 次/分，或明显不均匀。"}
      - {value: 2, label: 正确, anchor: "稳定在 100 至 120 次/分（10 次按压用时 5 至 6 秒）。"}

  - id: depth
    title: 按压深度
    critical: true
    depends_on: [hand_position]
    error_tags: [过浅, 过深, 肘部弯曲]
    levels:
      - {value: 0, label: 错误, anchor: "胸廓几乎不动，或按压的不是胸部。若该视角看不出深度，请标为“看不到”。"}
      - {value: 1, label: 部分正确, anchor: "胸廓明显下陷，但多次按压不足 5 cm 或超过 6 cm。"}
      - {value: 2, label: 正确, anchor: "几乎每次按压胸廓均下陷 5 至 6 cm，约为前后径的四分之一。"}

  - id: recoil
    title: 胸廓充分回弹
    depends_on: [hand_position]
    error_tags: [倚靠胸壁, 手离开胸壁]
    levels:
      - {value: 0, label: 错误, anchor: "全程倚靠胸壁，胸廓始终未回到原位。"}
      - {value: 1, label: 部分正确, anchor: "部分按压时倚靠胸壁，或手弹离胸壁。"}
      - {value: 2, label: 正确, anchor: "每次按压后胸廓均回到原位，且手不离开胸壁。"}

  - id: airway
    title: 开放气道
    error_tags: [未仰头, 未抬颏, 仰头不足]
    levels:
      - {value: 0, label: 错误, anchor: "头部平放或前屈，且未推举下颌。"}
      - {value: 1, label: 部分正确, anchor: "仰头幅度过小，或只仰头而未抬颏。"}
      - {value: 2, label: 正确, anchor: "通气前采用仰头抬颏法或推举下颌法。"}

  - id: breaths
    title: 人工呼吸
    critical: true
    depends_on: [airway]
    error_tags: [胸廓无起伏, 次数错误, 用力过猛, 比例错误]
    levels:
      - {value: 0, label: 错误, anchor: "没有一次通气使胸廓隆起。"}
      - {value: 1, label: 部分正确, anchor: "胸廓隆起，但通气过少、过多、过急或过猛，或比例不是 30:2。"}
      - {value: 2, label: 正确, anchor: "按压 30 次后通气 2 次，每次约 1 秒，可见胸廓隆起。"}

  - id: pauses
    title: 减少按压中断
    depends_on: [hand_position]
    error_tags: [中断过长, 不必要的中断, 未恢复按压]
    levels:
      - {value: 0, label: 错误, anchor: "按压中断超过 15 秒，或未再恢复。"}
      - {value: 1, label: 部分正确, anchor: "最长的一次按压中断为 10 至 15 秒。"}
      - {value: 2, label: 正确, anchor: "每次按压中断（含通气时）均短于 10 秒。"}

overall:
  title: 总体评分
  levels:
    - {value: 1, label: 不安全, anchor: "未按压，或按压不能产生血流；需从头培训。"}
    - {value: 2, label: 差, anchor: "遗漏或做错关键步骤；患者获益甚微。"}
    - {value: 3, label: 勉强合格, anchor: "按压有一定效果，但多个步骤遗漏或仅部分正确。"}
    - {value: 4, label: 良好, anchor: "心肺复苏有效，有一两处小问题。"}
    - {value: 5, label: 优秀, anchor: "每个步骤均正确、有序，操作流畅。"}
