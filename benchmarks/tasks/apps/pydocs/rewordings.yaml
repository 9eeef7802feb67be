tutorial-chapter:
  - goal: Tutorial > Data Structures
  - goal: Open a chapter of the tutorial
    steps:
      - On the home page, follow the Tutorial link
      - In the table of contents, follow the Data Structures link
    criterion: The page heading reads "5. Data Structures"
  - goal: 點進 Tutorial，在目錄裡選 Data Structures 那一章
search-and-open:
  - goal: 在 Quick search 里输入 heapq，点 Go，然后点开第一条结果
    criterion: 页面标题里有 heapq
  - goal: Put heapq into the little search box, hit Go, and when the results come up click the top one
  - goal: Fill the "Quick search" input with `heapq`, click the "Go" button, then click the first link in the search results.
    criterion: The page shows "Heap queue algorithm"
module-index:
  - goal: Please click on Global Module Index and after this click on sqlite3 in the list
  - goal: 打开 Global Module Index，往下找到 sqlite3 并点击
    criterion: 显示的是 sqlite3 模块的文档
  - goal: From the Global Module Index link, scroll down to sqlite3 and click it
next-twice:
  - goal: Click "next", and on the page that opens click "next" again
    criterion: The heading is "An Informal Introduction to Python"
  - goal: hit next 2 times
  - goal: Page forward through the tutorial
    steps:
      - Click the next link in the navigation bar
      - Click the next link once more
    criterion: The chapter "An Informal Introduction to Python" is displayed
zh-faq:
  - goal: Go into the FAQs and pick the Programming FAQ from there
    criterion: the Programming FAQ is open
  - goal: 從首頁的 FAQs 進去，接著開啟 Programming FAQ
  - goal: Click the "FAQs" link followed by the "Programming FAQ" link.
find-module:
  - goal: shutil docs
    criterion: the page is about shutil
  - goal: Where's the page on shutil? Take me there please
  - goal: 查一下 shutil 模块的文档
  - goal: The library reference page for `shutil` should be opened
    criterion: The heading contains "High-level file operations"
regex-howto:
  - goal: 我想學正規表示式，幫我打開 Regular Expression 的 HOWTO
  - goal: open the regex howto
  - goal: I keep getting regular expressions wrong. Isn't there a how-to for them? Open it for me
    criterion: a HOWTO about regular expressions is showing
  - goal: Navigate to the Regular Expression HOWTO.
    criterion: The page title contains "Regular Expression HOWTO"
older-release:
  - goal: I would like to read which are the new features of version 3.9
  - goal: 看看 Python 3.9 有哪些新特性
    criterion: 页面标题是 What's New In Python 3.9
  - goal: Open the "What's New" page for the 3.9 release
    criterion: The heading names Python 3.9
  - goal: 3.9 release highlights, the what's new page
search-results:
  - goal: Run a site search with the query `namedtuple` and stay on the results page.
  - goal: 'namedtuple: what does the search turn up for it?'
    criterion: search results for namedtuple are listed
  - goal: Please make a research of the word namedtuple with the search function
    criterion: collections.namedtuple is in the results
  - goal: 用站內搜尋找 namedtuple，列出結果就好
zh-find-module:
  - goal: I need to read a CSV file, so bring up the csv module's documentation
  - goal: go to csv module reference
    criterion: heading has "CSV File Reading and Writing"
  - goal: csv 这个标准库怎么用？把它的文档页打开
  - goal: For the module named csv, display the documentation page
    criterion: The csv module's page is displayed
third-party-module:
  - goal: I'm after the pandas module's page in these docs
    criterion: the documentation of pandas is open
future-release:
  - goal: 帮我打开 Python 3.14 的新特性页面
zh-no-results:
  - goal: Look up quuxotron and check that the docs have something on it
