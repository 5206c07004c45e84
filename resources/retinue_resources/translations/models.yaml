models.state.none: {en: No base model, zh: 未使用基础模型}
models.state.missing: {en: "{name} is not installed", zh: "{name} 尚未安装"}
models.state.idle: {en: "{name} loads when needed", zh: "{name} 将在需要时加载"}
models.state.loaded: {en: "{name} is loaded", zh: "{name} 已加载"}
models.state.server: {en: "{name}, on a server", zh: "{name}（模型服务器）"}
models.stays:
  en: Everyday sentences need no model. Nothing is sent to a model on another computer.
  zh: 日常的句子不需要模型。任何内容都不会发给这台电脑以外的模型。
models.leaves:
  en: "Text that needs the model leaves this computer, for {hosts}."
  zh: "需要模型处理的内容会离开这台电脑，发往 {hosts}。"
models.will_leave:
  en: "With this server in use, your sentences, and the notes and records that bear on them, leave this computer for {hosts}."
  zh: "使用此服务器后，你的句子以及相关的笔记和记录会离开这台电脑，发往 {hosts}。"

models.title.qwen3-14b: {en: Qwen3 14B, zh: Qwen3 14B}
models.title.qwen3-8b: {en: Qwen3 8B, zh: Qwen3 8B}
models.title.qwen3-4b: {en: Qwen3 4B, zh: Qwen3 4B}
models.title.embedding: {en: Search by meaning, zh: 语义搜索}
models.about.qwen3-14b: {en: "The largest. For 16 GB of memory or more.", zh: 最大的一个，适合 16 GB 及以上内存。}
models.about.qwen3-8b: {en: "Quicker. For 12 GB of memory.", zh: 速度更快，适合 12 GB 内存。}
models.about.qwen3-4b: {en: "The quickest. For 8 GB of memory.", zh: 速度最快，适合 8 GB 内存。}
models.about.embedding:
  en: A small model that finds notes in other words or another language.
  zh: 一个小模型，换个说法或换种语言也能找到笔记。
models.recommended: {en: Recommended, zh: 推荐}
models.in_use: {en: In use, zh: 使用中}

models.download: {en: "Download {size}", zh: "下载 {size}"}
models.resume: {en: "Resume, {size} left", zh: "继续下载，还剩 {size}"}
models.use: {en: Use, zh: 使用}
models.remove: {en: Remove, zh: 删除}
models.remove.ask: {en: "Delete {name} from this computer?", zh: "要从这台电脑上删除「{name}」吗？"}
models.waiting: {en: "Being downloaded elsewhere: {done} of {total}", zh: "正在别处下载：{done} / {total}"}
models.downloading: {en: "Downloading: {done} of {total}", zh: "正在下载：{done} / {total}"}
models.checking: {en: Checking the file…, zh: 正在校验文件…}
models.converting: {en: Converting…, zh: 正在转换…}

models.mirror: {en: Download mirror, zh: 下载镜像}
models.mirror.hint: {en: Hugging Face, zh: Hugging Face}
models.own_file: {en: Use a GGUF file…, zh: 使用本地 GGUF…}
models.use_none: {en: Use no model, zh: 不使用模型}
models.servers: {en: "A model server (vLLM, Ollama, llama-server)", zh: 模型服务器（vLLM、Ollama、llama-server）}
models.server: {en: Server, zh: 服务器}
models.backup: {en: Backup, zh: 备用}
models.field.url: {en: "Address, ending in /v1", zh: 地址，以 /v1 结尾}
models.field.model: {en: Model name, zh: 模型名称}
models.field.key: {en: "Key, if any", zh: 密钥（可选）}
models.planning: {en: Always plan tasks there, zh: 任务规划始终交给服务器}
models.save: {en: Save, zh: 保存}
models.use_server: {en: Use the server, zh: 使用服务器}
