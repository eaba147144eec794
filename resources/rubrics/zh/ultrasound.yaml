# Model-translated from ../ultrasound.yaml. A clinician must review it.
id: ultrasound
title: 超声扫查
note: 本表由模型从英文译出，未经临床医师审校。仅供起步参考，并非经过验证的量表；使用前须由临床医师对照本地指南审核。本表为通用表，请写明您的方案所要求的切面。
steps:
  - id: probe
    title: 选择探头和预设
    error_tags: [探头不当, 预设不当]
    levels:
      - {value: 0, label: 错误, anchor: "探头不适合检查目标。"}
      - {value: 1, label: 部分正确, anchor: "探头适合检查目标，但预设条件不适合。"}
      - {value: 2, label: 正确, anchor: "探头和预设条件均适合检查目标。"}

  - id: orientation
    title: 探头方向
    error_tags: [标记方向相反, 切面错误]
    levels:
      - {value: 0, label: 错误, anchor: "图像始终左右颠倒，或切面错误。"}
      - {value: 1, label: 部分正确, anchor: "开始扫查后才纠正方向。"}
      - {value: 2, label: 正确, anchor: "探头标记方向和切面自始正确。"}

  - id: window
    title: 寻找声窗
    depends_on: [orientation]
    error_tags: [接触不良, 声影]
    levels:
      - {value: 0, label: 错误, anchor: "始终未显示目标。"}
      - {value: 1, label: 部分正确, anchor: "长时间寻找后才显示目标，或很快丢失。"}
      - {value: 2, label: 正确, anchor: "迅速找到目标，并保持显示。"}

  - id: depth
    title: 调节深度
    depends_on: [window]
    error_tags: [过浅, 过深]
    levels:
      - {value: 0, label: 错误, anchor: "目标显示不全，或过小而无法判断。"}
      - {value: 1, label: 部分正确, anchor: "目标显示完整，但图像大部分区域未被利用。"}
      - {value: 2, label: 正确, anchor: "目标充满图像，远场略留余地。"}

  - id: gain
    title: 调节增益
    depends_on: [window]
    error_tags: [过暗, 过亮]
    levels:
      - {value: 0, label: 错误, anchor: "图像过暗或过亮，无法判读。"}
      - {value: 1, label: 部分正确, anchor: "图像可以判读，但液体呈灰色，或局部过暗。"}
      - {value: 2, label: 正确, anchor: "液体呈无回声，同类组织在各深度回声一致。"}

  - id: artifacts
    title: 消除伪像
    depends_on: [window]
    error_tags: [未察觉, 处理不当]
    levels:
      - {value: 0, label: 错误, anchor: "伪像遮挡目标，未作任何处理。"}
      - {value: 1, label: 部分正确, anchor: "尝试消除伪像，但目标仍有部分被遮挡。"}
      - {value: 2, label: 正确, anchor: "通过移动探头或调整设置消除伪像。"}

  - id: sweep
    title: 两个切面连续扫查
    critical: true
    depends_on: [window]
    error_tags: [仅一个切面, 过快, 遗漏边缘]
    levels:
      - {value: 0, label: 错误, anchor: "只观察了单一断面。"}
      - {value: 1, label: 部分正确, anchor: "只在一个切面上扫查，或遗漏边缘。"}
      - {value: 2, label: 正确, anchor: "在两个切面上缓慢扫查整个目标。"}

  - id: record
    title: 留存图像
    depends_on: [depth, gain]
    error_tags: [缺少切面, 切面偏斜]
    levels:
      - {value: 0, label: 错误, anchor: "未留存任何可用的切面。"}
      - {value: 1, label: 部分正确, anchor: "部分切面缺失或偏斜。"}
      - {value: 2, label: 正确, anchor: "所要求的切面均已留存，且切面标准。"}

overall:
  title: 总体评分
  levels:
    - {value: 1, label: 很差, anchor: "扫查未获得任何可用信息。"}
    - {value: 2, label: 差, anchor: "扫查可能造成误导：关键切面缺失或错误。"}
    - {value: 3, label: 合格, anchor: "扫查能回答临床问题，但有明显不足。"}
    - {value: 4, label: 良好, anchor: "扫查能回答临床问题，有小的不足。"}
    - {value: 5, label: 优秀, anchor: "各切面均完整、清晰，获取迅速。"}
