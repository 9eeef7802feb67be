<?php
define('DOKU_CONF', get_cfg_var('data') . '/conf/');
return false;  // PHP's server goes on to the file that was asked for
