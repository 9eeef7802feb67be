sort-by-header:
  - goal: 点开 books 表，再点一下表头的 year
  - goal: click books, then the year header
  - goal: Sort a table by a column
    steps:
      - Click the "books" link
      - In the header row of the table, click "year"
    criterion: The rows are sorted by year
filter-form:
  - goal: In the filter row, pick country as the column, put Canada as the value, and press Apply
  - goal: 欄位下拉選單選 country，旁邊的值填 Canada，按 Apply
    criterion: 只剩下 2 筆資料
  - goal: Select the option `country` in the "- column -" dropdown, enter `Canada` in the adjacent text input, and click the "Apply" button.
    criterion: Only Nora Vane and Luc Perrin are listed
next-page:
  - goal: Please enter in the table books and under the rows press the link Next page
    criterion: the book with id 26 is shown
  - goal: Click on books. There's a Next page link right at the bottom, click that too
  - goal: 打开 books，拉到最下面，点 Next page 翻页
run-sql:
  - goal: Execute a custom query
    steps:
      - Clear the SQL editor
      - Type "select name from branches where seats > 100"
      - Click "Run SQL"
    criterion: The result contains Central
  - goal: 把 SQL 编辑框里的内容换成 select name from branches where seats > 100，然后点 Run SQL
    criterion: 结果里有 Central
  - goal: paste `select name from branches where seats > 100` over whatever's in the editor, Run SQL
zh-search:
  - goal: Open books, type Orchard into Search and click Apply
  - goal: 'books table -> search box: Orchard -> Apply'
    criterion: 7 rows match
  - goal: 搜索图书
    steps:
      - 点击 books
      - 在 Search 框里填 Orchard
      - 点击 Apply
search:
  - goal: Which of our books have Lighthouse in their name? Do a search for me
    criterion: The Silent Lighthouse is among the results
  - goal: 'search books: Lighthouse'
  - goal: 在 books 里搜一下书名带 Lighthouse 的
    criterion: 搜到 7 条记录
  - goal: Using "Lighthouse" as the search term, query the books table
longest-first:
  - goal: 書按頁數由多到少排
    criterion: 頁面顯示 sorted by pages descending
  - goal: Sort the `books` table by the `pages` column in descending order.
    criterion: The page says "sorted by pages descending"
  - goal: I'd like to see the books ordered from the longest to the shortest
  - goal: books order by pages desc
only-poetry:
  - goal: filter books genre=Poetry
  - goal: I'm only interested in Poetry, can you narrow the books down to that genre?
  - goal: The books table should be restricted to rows with "Poetry" in the genre column
    criterion: Every row displayed has the genre Poetry
  - goal: 只看 genre 是 Poetry 的书
    criterion: 一共 11 行
one-record:
  - goal: Open the row detail page for the author whose name is "Nora Vane".
    criterion: Only Nora Vane's record is shown
  - goal: 打开作者 Nora Vane 那条记录的详情页
  - goal: I want to see the page of only one author, she is Nora Vane
    criterion: the page shows Nora Vane and Canada
  - goal: Nora Vane is in authors somewhere. Click through to her record
zh-as-json:
  - goal: branches as json
  - goal: Can I get the JSON version of the branches table?
    criterion: JSON data with the Central branch is shown
  - goal: 我要 branches 資料表的 JSON，幫我開出來
  - goal: Navigate to the JSON representation of the table "branches"
    criterion: The response contains "Old Mill"
read-only:
  - goal: The Hidden Garden is no longer in our collection, please remove it from books
    criterion: The Hidden Garden was deleted
no-matches:
  - goal: 帮我把 The Silent Volcano 这本书找出来
bad-query:
  - goal: Get me all the loans by executing select * from loans
zh-missing-column:
  - goal: cheapest first please, sort on price
