// The example page's words, in English, Simplified Chinese and Traditional Chinese.

export const LANGUAGES = ["en", "zh-Hans", "zh-Hant"];

/** @type {Record<string, string[]>} */
export const WORDS = {
  eyebrow: ["An example Advent calendar", "圣诞倒数日历示例", "聖誕倒數月曆範例"],
  heading: ["Twenty-four days of tea", "二十四日茶事", "二十四日茶事"],
  lead: [
    "One door unlocks on each day from the first of December. Open it, and scratch the frost away.",
    "从十二月一日起，每天解锁一扇门。打开它，刮开薄霜。",
    "從十二月一日起，每天解鎖一扇門。打開它，刮開薄霜。",
  ],
  preview: ["Preview every door", "预览所有的门", "預覽所有的門"],
  startOver: ["Put the frost back", "全部重新盖上", "全部重新蓋上"],
  embed: ["Put a calendar on your own page", "把日历放进你自己的页面", "把月曆放進你自己的頁面"],
  paste: [
    "Paste this into it, and add a door for each day. Dates go by the visitor’s clock.",
    "把下面的代码粘贴进去，每天加一扇门。日期以访客设备的时钟为准。",
    "把下面的程式碼貼進去，每天加一扇門。日期以訪客裝置的時鐘為準。",
  ],
  copy: ["Copy", "复制", "複製"],
  copied: ["Copied", "已复制", "已複製"],
  design: ["Or design a single card in the maker", "也可以只做一张卡片", "也可以只做一張卡片"],
  footer: ["Nothing is for sale here.", "这里不出售任何东西。", "這裡不販售任何東西。"],
  day: ["Day #", "第 # 天", "第 # 天"],
  lockedDay: ["Day #, still locked", "第 # 天，尚未解锁", "第 # 天，尚未解鎖"],
};

export const PLEASURES = [
  ["Jasmine pearls", "茉莉龙珠", "茉莉龍珠"],
  ["A slow morning", "悠闲的早晨", "悠閒的早晨"],
  ["Dragon Well", "龙井", "龍井"],
  ["Call someone far away", "给远方打个电话", "給遠方打通電話"],
  ["Roasted oolong", "炭焙乌龙", "炭焙烏龍"],
  ["A walk at dusk", "黄昏散步", "黃昏散步"],
  ["White peony", "白牡丹", "白牡丹"],
  ["Light a candle", "点一支蜡烛", "點一支蠟燭"],
  ["Smoky lapsang", "正山小种", "正山小種"],
  ["Write a letter", "写一封信", "寫一封信"],
  ["Chrysanthemum", "菊花茶", "菊花茶"],
  ["Share an orange", "分一个橘子", "分一顆橘子"],
  ["Aged pu’er", "陈年普洱", "陳年普洱"],
  ["An early night", "早点睡", "早點睡"],
  ["Osmanthus", "桂花茶", "桂花茶"],
  ["Feed the birds", "喂喂小鸟", "餵餵小鳥"],
  ["Iron Goddess", "铁观音", "鐵觀音"],
  ["Fold dumplings", "包饺子", "包餃子"],
  ["Silver needle", "白毫银针", "白毫銀針"],
  ["Look at the moon", "看看月亮", "看看月亮"],
  ["Ginger and honey", "蜂蜜姜茶", "蜂蜜薑茶"],
  ["Tell an old story", "讲个老故事", "講個老故事"],
  ["Big Red Robe", "大红袍", "大紅袍"],
  ["Everyone at the table", "全家围坐一桌", "全家圍坐一桌"],
];
