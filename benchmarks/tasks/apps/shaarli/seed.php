<?php
$store = require __DIR__ . '/store.php';

// Newest first, 20 to a page: title, path, tags, description, and whether it is private.
const BOOKMARKS = [
    ['Expense report template', 'expenses', 'finance templates', 'Fill this in by the end of each month.', false],
    ['Brand guidelines', 'brand', 'design', 'Logos, colours and fonts.', false],
    ['Brand guidelines (2019)', 'brand-2019', 'design obsolete', 'Replaced by the new guidelines.', false],
    ['Salary bands', 'salaries', 'hr', 'For managers.', false],
    ['On-call runbook', 'runbook', 'ops', 'What to do when the pager goes off.', false],
    ['Staging dashboard', 'staging', 'ops monitoring', '', false],
    ['Production dashboard', 'production', 'ops monitoring', '', false],
    ['Holiday calendar', 'holidays', 'hr', 'Public holidays in each office.', true],
    ['新员工入职指南', 'onboarding-cn', 'hr', '第一周要做的事。', false],
    ['前端代码规范', 'frontend-style', 'dev', '', false],
    ['會議室預約系統', 'rooms', 'office', '請提前一天預約。', false],
    ['Intro to flexbox', 'flexbox', 'dev tutorail', '', false],
    ['Git rebase explained', 'rebase', 'dev tutorail', '', false],
    ['Sourdough for beginners', 'sourdough', 'recipes', '', false],
    ['Ten-minute ramen', 'ramen', 'recipes', '', false],
    ['Old intranet', 'intranet', 'obsolete', '', false],
    ['Vendor contracts', 'contracts', 'finance', '', true],
    ['Icon library', 'icons', 'design', '', false],
    ['Slide deck template', 'slides', 'templates', '', false],
    ['Status page', 'status', 'ops', '', false],
    ['Fax cover sheet', 'fax', 'templates', '', false],
    ['VPN setup', 'vpn', 'ops', 'How to connect from home.', false],
    ['Printer manual', 'printer', 'office', '', false],
];

$bookmarks = new Shaarli\Bookmark\BookmarkArray();
foreach (BOOKMARKS as $id => [$title, $path, $tags, $description, $private]) {
    $bookmarks[$id] = (new Shaarli\Bookmark\Bookmark())
        ->setCreated(new DateTime("2024-05-30 09:00 -$id days"))
        ->setId($id)
        ->setTitle($title)
        ->setUrl("https://example.org/$path")
        ->setTagsString($tags)
        ->setDescription($description)
        ->setPrivate($private);
}
$store->write($bookmarks);
