id: cvs
title: Critical View of Safety
note: >-
  A starting point, not a validated instrument. A clinician must review it against the local
  guideline before use. Judge the best view before anything is clipped or cut.
steps:
  - id: two_structures
    title: Two structures
    critical: true
    error_tags: [not separated, third structure]
    levels:
      - value: 0
        label: Not met
        anchor: It cannot be seen that just two structures enter the gallbladder.
      - value: 1
        label: Partly met
        anchor: Two structures are seen, but they overlap or are not cleared all round.
      - value: 2
        label: Met
        anchor: Two structures, and only two, are plainly seen to enter the gallbladder.

  - id: cystic_plate
    title: Cystic plate
    critical: true
    error_tags: [still attached, hidden from view]
    levels:
      - value: 0
        label: Not met
        anchor: The lower gallbladder is still on the liver, and no plate is seen.
      - value: 1
        label: Partly met
        anchor: Some plate is seen, but under a third of it, or it is partly hidden.
      - value: 2
        label: Met
        anchor: The lower third of the gallbladder is off the liver, and the plate is plain to see.

  - id: triangle
    title: Hepatocystic triangle
    critical: true
    error_tags: [fat remains, hidden from view]
    levels:
      - value: 0
        label: Not met
        anchor: Fat or fibrous tissue fills the triangle, or it cannot be seen.
      - value: 1
        label: Partly met
        anchor: The triangle is opened, but some tissue still hides part of it.
      - value: 2
        label: Met
        anchor: The triangle is cleared of fat and fibrous tissue, and can be seen through.

overall:
  levels:
    - value: 0
      label: Not achieved
      anchor: One or more of the criteria are not met at all.
    - value: 1
      label: Nearly achieved
      anchor: Every criterion is at least partly met, but not all fully.
    - value: 2
      label: Achieved
      anchor: All three criteria are fully met in the same view.
