<?php
require __DIR__ . '/router.php';
define('DOKU_INC', '/usr/share/dokuwiki/');
define('NOSESSION', true);
require DOKU_INC . 'inc/init.php';

const PAGES = [
    'start' => ['Welcome', "  * [[office:wifi]]\n  * [[office:parking]]\n  * [[office:lunch]]\n  * [[team:onboarding]]\n"
        . "  * [[team:offsite|Team offsite]]\n  * [[projects:website]]\n  * [[projects:website_2023]]\n"
        . "  * [[hr:leave]]\n  * [[值班表]]\n  * [[報帳流程]]"],
    'office:wifi' => ['Guest Wi-Fi', 'The network is called LanternGuest. Ask at reception for a voucher.'],
    'office:parking' => ['Parking', 'Visitors park on level 2.'],
    'office:lunch' => ['Lunch spots', "  * Noodle Bar\n  * Green Deli"],
    'office:equipment' => ['Equipment', 'The projector is kept in the cupboard on the third floor.'],
    'office:printing' => ['Printing', 'Spare toner is under the stairs.'],
    'team:onboarding' => ['Onboarding', 'Collect your badge, then meet your buddy.'],
    'projects:website' => ['Website redesign', 'Status: in progress'],
    'projects:website_2023' => ['Website redesign 2023', 'Status: cancelled'],
    'hr:leave' => ['Leave policy', 'Everyone has 25 days of paid leave a year.'],
    '值班表' => ['值班表', "  * 周一：陈丽\n  * 周二：王强"],
    '報帳流程' => ['報帳流程', '每月五日前把發票交給會計。'],
];

function publish($id, $title, $body, $summary)
{
    saveWikiText($id, "====== $title ======\n\n$body\n", $summary);
    idx_addPage($id, false, true);
}

$_SERVER += ['REMOTE_USER' => 'dana', 'REMOTE_ADDR' => '127.0.0.1', 'HTTP_HOST' => '', 'SERVER_PORT' => ''];
foreach (PAGES as $id => [$title, $body]) {
    publish($id, $title, $body, 'created');
}
sleep(1);  // a revision is named by its second
publish('office:parking', 'Parking', 'asdf test test', 'oops');
