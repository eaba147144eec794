# Model-translated from ../surgery.yaml. A clinician must review it.
id: surgery
title: 手术技能
note: 本表由模型从英文译出，未经临床医师审校。仅供起步参考，并非经过验证的量表；使用前须由临床医师对照本地指南审核。第六个维度“总体表现”即总体评分。
steps:
  - id: tissue
    title: 组织保护
    error_tags: [挫伤, 撕裂, 不必要的钳夹]
    levels:
      - {value: 1, label: 很差, anchor: "反复撕裂或挫伤组织。"}
      - {value: 2, label: 差, anchor: "经常用力过度，造成一定损伤。"}
      - {value: 3, label: 合格, anchor: "操作大体小心，有一两次动作粗暴。"}
      - {value: 4, label: 良好, anchor: "操作轻柔，不必要的钳夹至多一次。"}
      - {value: 5, label: 优秀, anchor: "每次钳夹均轻柔且必要，无任何损伤。"}

  - id: needle
    title: 持针与缝线操作
    error_tags: [掉针, 角度不当, 线结松]
    levels:
      - {value: 1, label: 很差, anchor: "缝针失控，线结松脱。"}
      - {value: 2, label: 差, anchor: "经常重新持针，线结松紧不一。"}
      - {value: 3, label: 合格, anchor: "进针位置大多恰当，多数线结牢靠。"}
      - {value: 4, label: 良好, anchor: "顺针的弧度进出针，线结平整，偶有小失误。"}
      - {value: 5, label: 优秀, anchor: "全程针线控制自如，每个线结均牢靠。"}

  - id: motion
    title: 时间与动作
    error_tags: [重复动作, 停顿过长]
    levels:
      - {value: 1, label: 很差, anchor: "多数动作无效。"}
      - {value: 2, label: 差, anchor: "重复或多余的动作较多。"}
      - {value: 3, label: 合格, anchor: "节奏平稳，有一些多余动作。"}
      - {value: 4, label: 良好, anchor: "多余动作很少。"}
      - {value: 5, label: 优秀, anchor: "每个动作目的明确，没有重复。"}

  - id: flow
    title: 手术流畅度
    error_tags: [犹豫, 顺序错误]
    levels:
      - {value: 1, label: 很差, anchor: "经常停顿，不清楚下一步做什么。"}
      - {value: 2, label: 差, anchor: "在多个步骤前犹豫。"}
      - {value: 3, label: 合格, anchor: "各步骤依次进行，有少数停顿。"}
      - {value: 4, label: 良好, anchor: "几乎每次都已为下一步做好准备。"}
      - {value: 5, label: 优秀, anchor: "各步骤衔接连贯，毫无停顿。"}

  - id: product
    title: 完成质量
    error_tags: [留有缝隙, 针距不匀, 过紧]
    levels:
      - {value: 1, label: 很差, anchor: "不牢固，必须重做。"}
      - {value: 2, label: 差, anchor: "有缺陷，需要修补。"}
      - {value: 3, label: 合格, anchor: "尚牢固，但有明显缺陷。"}
      - {value: 4, label: 良好, anchor: "整齐牢固，略有瑕疵。"}
      - {value: 5, label: 优秀, anchor: "整齐牢固，未见任何缺陷。"}

overall:
  title: 总体评分
  levels:
    - {value: 1, label: 很差, anchor: "不能安全完成操作。"}
    - {value: 2, label: 差, anchor: "能完成操作，但存在需他人协助的失误。"}
    - {value: 3, label: 合格, anchor: "能安全完成操作，但较慢或不稳定。"}
    - {value: 4, label: 良好, anchor: "完成良好，有小的不足。"}
    - {value: 5, label: 优秀, anchor: "操作娴熟，可为他人示范。"}
