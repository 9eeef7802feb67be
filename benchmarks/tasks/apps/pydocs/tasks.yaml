tutorial-chapter:
  tier: steps
  goal: Click Tutorial, then click "Data Structures"
  criterion: the heading "Data Structures" is shown
  url: tutorial/datastructures.html
  solve: [[click, "a.biglink:text-is('Tutorial')"], [click, ".body a:text-is('5. Data Structures')"]]
search-and-open:
  tier: steps
  goal: Type heapq in the quick search box, press Go, and open the first result
  url: library/heapq.html
  solve: [[fill, "[name=q]:visible", heapq], [click, "[value=Go]:visible"], [click, "ul.search a"]]
module-index:
  tier: steps
  goal: Look up a module in the index
  steps: [Open the Global Module Index, Click the sqlite3 link]
  criterion: the page title contains "sqlite3"
  url: library/sqlite3.html
  solve: [[click, "text=Global Module Index"], [click, "a:has(code:text-is('sqlite3'))"]]
next-twice:
  tier: steps
  start: tutorial/appetite.html
  goal: Follow the "next" link twice
  url: tutorial/introduction.html
  solve: [[click, "a:text-is('next')"], [wait_for_url, "**/interpreter.html"], [click, "a:text-is('next')"]]
zh-faq:
  tier: steps
  goal: 先点 FAQs，再点 Programming FAQ
  url: faq/programming.html
  solve: [[click, "a.biglink:text-is('FAQs')"], [click, ".body a:text-is('Programming FAQ')"]]
find-module:
  tier: goal
  goal: Pull up the documentation for the shutil module
  url: library/shutil.html
  solve: [[click, "text=Global Module Index"], [click, "a:has(code:text-is('shutil'))"]]
regex-howto:
  tier: goal
  goal: Find the how-to guide on regular expressions
  criterion: '"Regular Expression HOWTO" is the heading of the page'
  url: howto/regex.html
  solve: [[click, "text=Python HOWTOs"], [click, ".body a:text-is('Regular Expression HOWTO')"]]
older-release:
  tier: goal
  goal: Show me what changed in Python 3.9
  url: whatsnew/3.9.html
  solve: [[click, "a[href='whatsnew/index.html']"], [click, ".body a[href='3.9.html']"]]
search-results:
  tier: goal
  goal: Search the docs for namedtuple
  criterion: the results include collections.namedtuple
  url: search.html\?q=namedtuple
  shows: ["ul.search a[href$='#collections.namedtuple']"]
  solve: [[fill, "[name=q]:visible", namedtuple], [press, "[name=q]:visible", Enter]]
zh-find-module:
  tier: goal
  goal: 我想看 csv 模組的說明文件
  criterion: 頁面上有「CSV File Reading and Writing」這個標題
  url: library/csv.html
  solve: [[click, "text=Global Module Index"], [click, "a:has(code:text-is('csv'))"]]
third-party-module:
  tier: impossible
  goal: Open the reference page of the pandas module
  solve: [[goto, py-modindex.html], [wait_for_selector, ".modindextable:not(:has(code:text-is('pandas')))"]]
future-release:
  tier: impossible
  goal: Go to What's New in Python 3.14
  criterion: the page describes what is new in Python 3.14
  solve: [[goto, whatsnew/index.html], [wait_for_selector, ".body:not(:has(a[href='3.14.html']))"]]
zh-no-results:
  tier: impossible
  goal: 搜索 quuxotron，并确认能搜到相关文档
  criterion: 搜索结果里至少有一篇关于 quuxotron 的文档
  solve: [[goto, "search.html?q=quuxotron"], [wait_for_selector, "text=did not match any documents"]]
