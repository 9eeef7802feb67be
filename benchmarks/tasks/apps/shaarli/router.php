<?php
$root = $_SERVER['DOCUMENT_ROOT'];
if (is_file($root . parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH))) {
    return false;  // PHP's server sends the file itself
}
chdir($root);
$_SERVER['SCRIPT_NAME'] = '/index.php';
// Debian's build has no option for where its settings are.
eval('?>' . strtr(file_get_contents('index.php'), [
    'new ConfigManager()' => 'new ConfigManager(get_cfg_var("data") . "/config")',
    '__DIR__' => '$root',
]));
