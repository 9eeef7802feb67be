<?php
// Adminer as a team would set it up for one database: no other server, and no file outside the data folder.
$data = get_cfg_var('data');
chdir($data);
putenv("TMPDIR=$data");
$_SERVER['SCRIPT_FILENAME'] = "$data/index.php";  // it looks for databases beside this
ini_set('open_basedir', "$data:/usr/share/adminer");
if (!isset($_GET['sqlite']) && !isset($_GET['file'])) {
    header('Location: /?sqlite=&username=admin&db=nursery.db&' . ($_SERVER['QUERY_STRING'] ?? ''));
    exit;
}
if (isset($_POST['auth'])) {
    $_POST['auth'] = ['driver' => 'sqlite', 'server' => '', 'username' => 'admin', 'db' => 'nursery.db'] + $_POST['auth'];
}
// A session keeps the language that it began in, and each task has its own.
session_name('adminer_sid');
session_start();
unset($_SESSION['translations']);

function adminer_object()
{
    return new class extends Adminer {
        function credentials()
        {
            return ['', '', ''];  // SQLite takes no password
        }

        function login($login, $password)
        {
            return $password === file_get_contents('password');
        }

        function databases($flush = true)
        {
            return ['nursery.db'];
        }
    };
}

require '/usr/share/adminer/adminer.php';
