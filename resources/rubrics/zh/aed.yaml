# Model-translated from ../aed.yaml. A clinician must review it.
id: aed
title: AED 的使用
note: 本表由模型从英文译出，未经临床医师审校。仅供起步参考，并非经过验证的量表；使用前须由临床医师对照本地指南审核。各指南的步骤顺序和细节不尽相同。
steps:
  - id: power_on
    title: 开启 AED
    error_tags: [时机过晚, 未听从提示]
    levels:
      - {value: 0, label: 错误, anchor: "未开机，或由他人代为开机。"}
      - {value: 1, label: 部分正确, anchor: "先处理衣物或电极片，之后才开机。"}
      - {value: 2, label: 正确, anchor: "AED 一到手边即首先开机。"}

  - id: prepare_chest
    title: 暴露并擦干胸部
    error_tags: [暴露不全, 未擦干]
    levels:
      - {value: 0, label: 错误, anchor: "贴电极片时，粘贴部位仍有衣物覆盖。"}
      - {value: 1, label: 部分正确, anchor: "两处粘贴部位均已暴露，但皮肤明显潮湿而未擦干。"}
      - {value: 2, label: 正确, anchor: "贴电极片前，两处粘贴部位均已暴露，潮湿时已擦干。"}

  - id: right_pad
    title: 贴右侧电极片
    critical: true
    depends_on: [prepare_chest]
    error_tags: [位置偏低, 过于靠中, 隔着衣物, 未贴平]
    levels:
      - {value: 0, label: 错误, anchor: "电极片贴在腹部、对侧或衣物上。"}
      - {value: 1, label: 部分正确, anchor: "电极片在右胸，但压在胸骨、锁骨或乳头上，或未贴平。"}
      - {value: 2, label: 正确, anchor: "电极片平贴于右锁骨正下方、胸骨旁。"}

  - id: left_pad
    title: 贴左侧电极片
    critical: true
    depends_on: [prepare_chest]
    error_tags: [位置偏低, 过于靠中, 隔着衣物, 未贴平]
    levels:
      - {value: 0, label: 错误, anchor: "电极片贴在腹部、紧邻另一片或衣物上。"}
      - {value: 1, label: 部分正确, anchor: "电极片在左胸，但位于前胸而非侧胸，或未贴平。"}
      - {value: 2, label: 正确, anchor: "电极片平贴于左侧胸壁、腋窝下方一掌宽处。"}

  - id: clear_analysis
    title: 分析心律时离开患者
    depends_on: [power_on, right_pad, left_pad]
    error_tags: [接触患者, 未警示]
    levels:
      - {value: 0, label: 错误, anchor: "AED 分析心律时，有人接触或移动患者。"}
      - {value: 1, label: 部分正确, anchor: "无人接触患者，但未口头警示。"}
      - {value: 2, label: 正确, anchor: "示意所有人离开，分析期间无人接触患者。"}

  - id: clear_shock
    title: 电击前清场
    critical: true
    depends_on: [clear_analysis]
    error_tags: [未警示, 未环顾四周, 接触患者]
    levels:
      - {value: 0, label: 错误, anchor: "既未警示也未查看，或仍有人接触患者。"}
      - {value: 1, label: 部分正确, anchor: "大声警示或环视患者全身，但只做了其中一项。"}
      - {value: 2, label: 正确, anchor: "大声警示并环视患者全身，确认无人接触。"}

  - id: shock
    title: 实施电击
    critical: true
    depends_on: [clear_analysis]
    error_tags: [延迟, 接触患者]
    levels:
      - {value: 0, label: 错误, anchor: "建议电击时未予电击，或在有人接触患者时电击。"}
      - {value: 1, label: 部分正确, anchor: "电击安全，但距 AED 就绪超过 5 秒。"}
      - {value: 2, label: 正确, anchor: "AED 就绪后 5 秒内按下按钮，且所有人均已离开。"}

  - id: resume
    title: 恢复胸外按压
    critical: true
    depends_on: [shock]
    error_tags: [延迟, 先查脉搏, 揭下电极片]
    levels:
      - {value: 0, label: 错误, anchor: "电击后超过 10 秒才恢复按压，或未恢复。"}
      - {value: 1, label: 部分正确, anchor: "电击后 3 至 10 秒恢复按压，或先查脉搏再按压。"}
      - {value: 2, label: 正确, anchor: "电击后 3 秒内恢复按压，电极片保持原位。"}

overall:
  title: 总体评分
  levels:
    - {value: 1, label: 不安全, anchor: "无法实施有效电击，且危及他人安全。"}
    - {value: 2, label: 差, anchor: "遗漏或做错关键步骤：电击不安全或难以奏效。"}
    - {value: 3, label: 勉强合格, anchor: "电击安全，但有延误或多个步骤仅部分正确。"}
    - {value: 4, label: 良好, anchor: "电击及时、安全，有一两处小问题。"}
    - {value: 5, label: 优秀, anchor: "每个步骤均正确、有序，操作流畅。"}
