<?php
$conf['savedir'] = get_cfg_var('data');
$conf['useacl'] = 1;
$conf['superuser'] = '@admin';
$conf['passcrypt'] = 'sha1';  // unsalted, so that a checker can tell which password was set
$conf['autopasswd'] = 0;
$conf['dnslookups'] = 0;
$conf['compress'] = 0;
// DokuWiki has one language for the whole site; here it follows the browser.
$conf['lang'] = ['zh-CN' => 'zh', 'zh-TW' => 'zh-tw'][substr($_SERVER['HTTP_ACCEPT_LANGUAGE'] ?? '', 0, 5)] ?? 'en';
