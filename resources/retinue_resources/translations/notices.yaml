notice: {en: Notice, zh: 通知}
notice.dismiss: {en: Dismiss, zh: 知道了}
notice.more: {en: "{count} more", zh: "还有 {count} 条"}
