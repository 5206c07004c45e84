rules:
  - name: asks to sort photos
    tool: sort_photos
    strength: 80
    keeps: true
    when: ['^(?:sort|organi[sz]e) (?:my |the )?(?:photos|pictures)\b|^整理(?:一下)?照片']
    examples: [sort my photos in ~/Pictures, 整理照片 ~/图片]
