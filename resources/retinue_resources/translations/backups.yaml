backups.title: {en: Backups, zh: 备份}
backups.about:
  en: A backup is made every day and before each upgrade. These lie in the data folder, so save a copy to another disk now and then. One file moves everything to another machine.
  zh: 每天以及每次升级前都会自动备份。这些备份都在数据文件夹里，请不时另存一份到其他磁盘。一个文件就能把全部数据搬到另一台电脑。
backups.made: {en: Made, zh: 时间}
backups.kind: {en: Kind, zh: 类型}
backups.size: {en: Size, zh: 大小}
backups.daily: {en: Daily, zh: 每日}
backups.migration: {en: Before an upgrade, zh: 升级前}
backups.restore: {en: Before a restore, zh: 恢复前}
backups.restore_chosen: {en: Restore…, zh: 恢复…}
backups.manual: {en: By you, zh: 手动}
backups.with_notes: {en: Include my own notes folder, zh: 包含我自选的笔记文件夹}
backups.now: {en: Back up now, zh: 立即备份}
backups.copy: {en: Save a copy…, zh: 另存一份…}
backups.from_file: {en: Restore from a file…, zh: 从文件恢复…}
backups.ask:
  en: "Replace all data with this backup?\n\n{name}\n\nWhat is here now is backed up first."
  zh: "用这个备份替换全部数据？\n\n{name}\n\n现有数据会先做一次备份。"
backups.verb: {en: Restore, zh: 恢复}
backups.restoring: {en: Restoring…, zh: 正在恢复…}
