# Words that name no thing and no deed: what stands around an answer or a correction.
# A word that could be all of a title or a purchase ("work", "call", "check") does not belong here.

en: >-
  a about actually afraid after again ah all alright already also altogether am amount an and any
  anyway apologies are argh around as at aw back bad bc be been believe best better bit btw bump but by
  came can cash cheers come comes cool correct cost costs could course damn dang date day dear definitely
  did didnt do does doh dont duh eh else er even exact exactly excuse fact fine for forgive from
  get give go goes going gonna good got great guess ha had haha hang have he her here hey him his hm hmm
  hmmm how however huh i id ideal ideally idk if ill im in indeed instead is it itd its ive jk just k keep
  kidding kindly know leave lemme let lets like lmao lol look looks lovely make man maybe me mean
  meant might mind mm more my nah need nice no nope not now of oh ok okay omg on one only oof oops or
  other ought out paid pardon perfect perhaps please pls plz possible precisely prefer price probably put
  quite ran rather read really reckon right roughly said same say see seems set shall she shoot should
  so some sometime sorry sounds spent still suits suppose sure thank thanks that thatd thats the them
  then there these they thing think this tho those though thx time to together too total trouble try
  turned turns ty u ugh uh um up us use very wait want was we well were what whatever whoops will with
  works would wow wrong ya yeah yep yes you youd your yup

zh:
  words: >-
    一下 一共 一点 上面 下面 不好意思 不对 不是 不变 之前 也行 于是 什么 价格 其实 具体 再说 写错 准确 刚刚 刚才
    刚好 到时候 到时 前面 劳驾 单位 原来 反正 可以 可能 合适 大概 大约 好像 好了 如果 安排 定在 实际 对了 左右
    差不多 帮我 应该 总共 想想 想起来 手滑 打错 抱歉 搞错 放在 改成 改到 方便 时候 时间 日期 是的 来着 正好 比较
    没事 没有 没错 然后 看看 看错 确切 等下 等等 算了 老是 而已 而是 要不 记得 记错 说错 谢谢 辛苦 还是 这样 那么
    那就 金额 随便 麻烦 默认 花了 付了 交了 给了 用了 感谢 估计 干脆 不然 觉得 一样 照旧 样子 拢共 一起 加起来 总计 现金 打反 反了 能否 能不能 日子
  characters: 啊哦噢喔哈嘿嗯呃唉哎呀啦呗叭吧呢嘛咯喽哟吗么了的得就那这个是对不没好行还再也都才只先请你您我它把给在到按照来去定整要成为又呵额欸诶嗷惹捏哇滴刚
