# Model-translated from ../bmv.yaml. A clinician must review it.
id: bmv
title: 球囊面罩通气
note: 本表由模型从英文译出，未经临床医师审校。仅供起步参考，并非经过验证的量表；使用前须由临床医师对照本地指南审核。各指南的步骤顺序和细节不尽相同。视频中无法测量潮气量，请根据胸廓起伏判断。
steps:
  - id: check_bag
    title: 检查球囊
    error_tags: [未试挤压, 未堵住出气口]
    levels:
      - {value: 0, label: 错误, anchor: "未经检查即使用球囊。"}
      - {value: 1, label: 部分正确, anchor: "挤压了球囊，但未堵住出气口检查是否漏气。"}
      - {value: 2, label: 正确, anchor: "使用前堵住出气口挤压球囊，并确认球囊能复原。"}

  - id: mask_size
    title: 选择面罩型号
    error_tags: [过大, 过小, 未试戴]
    levels:
      - {value: 0, label: 错误, anchor: "面罩盖住眼睛、超出下颏，或未罩住口鼻。"}
      - {value: 1, label: 部分正确, anchor: "面罩大小合适，但使用前未在面部比试。"}
      - {value: 2, label: 正确, anchor: "在面部比试面罩，上至鼻梁，下至下颏上方。"}

  - id: position
    title: 站于患者头侧
    error_tags: [位于侧面, 换位过晚]
    levels:
      - {value: 0, label: 错误, anchor: "全程在患者胸侧操作。"}
      - {value: 1, label: 部分正确, anchor: "先在侧面操作，首次通气后才移到头侧。"}
      - {value: 2, label: 正确, anchor: "首次通气前已位于患者头顶后方，面向胸部。"}

  - id: oxygen
    title: 连接氧气
    error_tags: [未连接, 流量不足]
    levels:
      - {value: 0, label: 错误, anchor: "未连接氧气，或未打开氧气。"}
      - {value: 1, label: 部分正确, anchor: "已连接氧气，但流量低于 15 L/min，或既未显示也未口述流量。"}
      - {value: 2, label: 正确, anchor: "氧气管已接上球囊，流量调至 15 L/min。"}

  - id: airway
    title: 开放气道
    critical: true
    error_tags: [未仰头, 未抬颏, 仰头不足]
    levels:
      - {value: 0, label: 错误, anchor: "头部平放或前屈，且未推举下颌。"}
      - {value: 1, label: 部分正确, anchor: "仰头幅度过小，或两次通气之间头部回落。"}
      - {value: 2, label: 正确, anchor: "采用仰头抬颏法或推举下颌法，且每次通气均保持。"}

  - id: seal
    title: EC 手法与密闭
    critical: true
    depends_on: [mask_size]
    error_tags: [面罩漏气, 未托下颌, 手法错误]
    levels:
      - {value: 0, label: 错误, anchor: "多数通气时面罩有缝隙或漏气。"}
      - {value: 1, label: 部分正确, anchor: "面罩大体密闭，但只向下压而未用手指托下颌，或偶有漏气。"}
      - {value: 2, label: 正确, anchor: "拇指和食指呈 C 形扣住面罩，其余三指托起下颌，无漏气。"}

  - id: squeeze
    title: 挤压至胸廓隆起
    critical: true
    depends_on: [airway, seal]
    error_tags: [胸廓无起伏, 用力过猛, 挤压过快]
    levels:
      - {value: 0, label: 错误, anchor: "多数通气时胸廓无隆起。"}
      - {value: 1, label: 部分正确, anchor: "胸廓隆起，但挤压急促，或将球囊完全挤空。"}
      - {value: 2, label: 正确, anchor: "每次挤压约 1 秒，见胸廓隆起即停止。"}

  - id: exhale
    title: 充分呼气
    depends_on: [squeeze]
    error_tags: [球囊未松开, 呼气未完即送气]
    levels:
      - {value: 0, label: 错误, anchor: "球囊持续受压，或多数通气在胸廓回落前即开始。"}
      - {value: 1, label: 部分正确, anchor: "部分通气后球囊松开过晚或不完全。"}
      - {value: 2, label: 正确, anchor: "每次通气前均完全松开球囊，待胸廓回落。"}

  - id: rate
    title: 通气频率
    critical: true
    depends_on: [seal]
    error_tags: [过快, 过慢, 不均匀]
    levels:
      - {value: 0, label: 错误, anchor: "通气间隔短于 4 秒或长于 10 秒。"}
      - {value: 1, label: 部分正确, anchor: "通气间隔为 4 至 5 秒或 7 至 10 秒，或明显不均匀。"}
      - {value: 2, label: 正确, anchor: "约每 6 秒平稳通气一次（间隔 5 至 7 秒）。"}

  - id: reassess
    title: 再次评估患者
    depends_on: [squeeze]
    error_tags: [未查脉搏, 未观察胸廓]
    levels:
      - {value: 0, label: 错误, anchor: "通气后既未检查脉搏，也未检查呼吸。"}
      - {value: 1, label: 部分正确, anchor: "只检查了脉搏和呼吸中的一项。"}
      - {value: 2, label: 正确, anchor: "通气后触摸脉搏，并观察胸廓判断呼吸。"}

overall:
  title: 总体评分
  levels:
    - {value: 1, label: 不安全, anchor: "气体无法进入肺部，且未察觉问题。"}
    - {value: 2, label: 差, anchor: "遗漏或做错关键步骤；通气基本无效或有害。"}
    - {value: 3, label: 勉强合格, anchor: "气体能进入肺部，但多个步骤遗漏或仅部分正确。"}
    - {value: 4, label: 良好, anchor: "通气有效，有一两处小问题。"}
    - {value: 5, label: 优秀, anchor: "每个步骤均正确、有序，操作流畅。"}
