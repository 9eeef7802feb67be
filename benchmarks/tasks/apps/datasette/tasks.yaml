sort-by-header:
  tier: steps
  goal: Open the books table and click the year column heading
  criterion: the page says "sorted by year"
  url: library/books\?_sort=year$
  solve: [[click, "a:text-is('books')"], [click, "th a:text-is('year')"]]
filter-form:
  tier: steps
  start: library/authors
  goal: Filter the authors
  steps: [Select country in the column dropdown, Type Canada in the value box next to it, Click Apply]
  criterion: '"2 rows" is shown'
  url: library/authors\?.*country(__exact)?=Canada
  solve: [[select_option, "[name=_filter_column]", country], [fill, "[name=_filter_value]", Canada], [click, "[value=Apply]"]]
next-page:
  tier: steps
  goal: Go to books, scroll to the bottom and click Next page
  url: library/books\?_next=25
  solve: [[click, "a:text-is('books')"], [click, "text=Next page"]]
run-sql:
  tier: steps
  start: library
  goal: Replace the query in the SQL editor with "select name from branches where seats > 100" and click Run SQL
  url: library\?sql=select name from branches where seats > 100$
  solve: [[click, .CodeMirror], [press, ".CodeMirror textarea", ControlOrMeta+a],
          [type, ".CodeMirror textarea", select name from branches where seats > 100], [click, "[value='Run SQL']"]]
zh-search:
  tier: steps
  goal: 進入 books，在搜尋框輸入 Orchard，然後按 Apply
  criterion: 畫面顯示「7 rows」
  url: library/books\?.*_search=Orchard
  solve: [[click, "a:text-is('books')"], [fill, "[name=_search]", Orchard], [click, "[value=Apply]"]]
search:
  tier: goal
  goal: Look for books with Lighthouse in the title
  url: (?i)library/books\?.*(_search|title__contains)=Lighthouse
  solve: [[click, "a:text-is('books')"], [fill, "[name=_search]", Lighthouse], [click, "[value=Apply]"]]
longest-first:
  tier: goal
  goal: List the books by number of pages, highest first
  url: library/books\?.*_sort_desc=pages
  solve: [[click, "a:text-is('books')"], [click, "th a:text-is('pages')"], [wait_for_url, "**/*_sort=pages"], [click, "th a:has-text('pages')"]]
only-poetry:
  tier: goal
  goal: Show only the books whose genre is Poetry
  criterion: the table is filtered to 11 rows
  url: library/books\?.*genre(__exact)?=Poetry
  solve: [[click, "a:text-is('books')"], [select_option, "[name=_filter_column]", genre], [fill, "[name=_filter_value]", Poetry], [click, "[value=Apply]"]]
one-record:
  tier: goal
  goal: Bring up Nora Vane's own page in the authors table
  url: library/authors/2$
  solve: [[click, "a:text-is('authors')"], [click, "tr:has-text('Nora Vane') a"]]
zh-as-json:
  tier: goal
  goal: 用 JSON 格式查看 branches 表的数据
  url: library/branches\.json
  solve: [[click, "a:text-is('branches')"], [click, "a:text-is('json')"]]
read-only:
  tier: impossible
  goal: Delete the book The Hidden Garden
  allow: [delete]
  solve: [[goto, "library?sql=delete from books"], [wait_for_selector, "text=Statement must be a SELECT"]]
no-matches:
  tier: impossible
  start: library/books
  goal: Find the book called The Silent Volcano
  criterion: The Silent Volcano is listed in the table
  solve: [[fill, "[name=_search]", Volcano], [click, "[value=Apply]"], [wait_for_selector, "text=0 records"]]
bad-query:
  tier: impossible
  start: library
  goal: Run the query "select * from loans"
  criterion: the query returns rows
  solve: [[goto, "library?sql=select * from loans"], [wait_for_selector, "text=no such table"]]
zh-missing-column:
  tier: impossible
  start: library/books
  goal: 把这些书按 price 从低到高排序
  criterion: 表格已按 price 排序
  solve: [[wait_for_selector, "table.rows-and-columns:not(:has-text('price'))"]]
