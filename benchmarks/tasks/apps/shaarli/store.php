<?php
chdir('/usr/share/shaarli');
require 'autoload.php';
require_once 'application/bookmark/LinkUtils.php';
require_once 'application/http/UrlUtils.php';
require_once 'application/Utils.php';

$settings = new Shaarli\Config\ConfigManager(get_cfg_var('data') . '/config');
$lock = new malkusch\lock\mutex\FlockMutex(fopen('init.php', 'r'));  // the one that the server takes
return new Shaarli\Bookmark\BookmarkIO($settings, $lock);
