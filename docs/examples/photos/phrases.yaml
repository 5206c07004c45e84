sort: {en: "Sort {count} of the {found} pictures in {folder} by month", zh: "把 {folder} 里 {found} 张照片中的 {count} 张按月归类"}
sorted: {en: "Moved {count} pictures.", zh: "已移动 {count} 张照片。"}
which: {en: Which folder?, zh: 哪个文件夹？}
