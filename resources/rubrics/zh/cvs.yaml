# Model-translated from ../cvs.yaml. A clinician must review it.
id: cvs
title: 关键安全视野（CVS）
note: 本表由模型从英文译出，未经临床医师审校。仅供起步参考，并非经过验证的量表；使用前须由临床医师对照本地指南审核。请根据夹闭或离断任何结构之前的最佳视野判断。
steps:
  - id: two_structures
    title: 两个管道结构
    critical: true
    error_tags: [未分离, 有第三个结构]
    levels:
      - {value: 0, label: 未达到, anchor: "无法确认仅有两个结构进入胆囊。"}
      - {value: 1, label: 部分达到, anchor: "可见两个结构，但相互重叠，或四周未完全游离。"}
      - {value: 2, label: 达到, anchor: "清楚可见两个且仅有两个结构进入胆囊。"}

  - id: cystic_plate
    title: 胆囊板
    critical: true
    error_tags: [仍附着于肝, 视野被遮挡]
    levels:
      - {value: 0, label: 未达到, anchor: "胆囊下部仍附着于肝脏，未见胆囊板。"}
      - {value: 1, label: 部分达到, anchor: "可见部分胆囊板，但不足三分之一，或部分被遮挡。"}
      - {value: 2, label: 达到, anchor: "胆囊下三分之一已与肝脏分离，胆囊板清楚可见。"}

  - id: triangle
    title: 肝胆囊三角
    critical: true
    error_tags: [脂肪残留, 视野被遮挡]
    levels:
      - {value: 0, label: 未达到, anchor: "三角内充满脂肪或纤维组织，或看不到三角。"}
      - {value: 1, label: 部分达到, anchor: "三角已打开，但仍有部分被组织遮挡。"}
      - {value: 2, label: 达到, anchor: "三角内的脂肪和纤维组织已清除，可透过三角看到对侧。"}

overall:
  title: 总体评分
  levels:
    - {value: 0, label: 未达成, anchor: "一项或多项标准完全未达到。"}
    - {value: 1, label: 接近达成, anchor: "各项标准至少部分达到，但并非全部完全达到。"}
    - {value: 2, label: 达成, anchor: "三项标准在同一视野中均完全达到。"}
