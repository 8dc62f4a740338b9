"""A fresh WordPress with its own MariaDB, which can reach nothing but the test's own site."""

import getpass
import json
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from blogs.programs import WORDPRESS

PASSWORD = "only-for-this-test"
CONFIG = """<?php
define('DB_NAME', 'blog');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:{folder}/db.sock');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '{url}');
define('WP_SITEURL', '{url}');
define('WP_DEFAULT_THEME', 'twentytwentythree');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('WP_ACCESSIBLE_HOSTS', '{site.hostname}');
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', '{folder}/debug.log');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
"""
CONFINED = """<?php
add_filter('pre_http_request', fn ($answer, $options, $url) =>
    str_starts_with($url, 'https://{site.netloc}/') ? $answer : new WP_Error('confined', $url), 10, 3);
add_filter('http_request_args', fn ($options) => ['sslcertificates' => '{certificate}'] + $options);
add_filter('http_request_host_is_external', fn ($external, $host) => $host === '{site.hostname}', 10, 2);
add_filter('http_allowed_safe_ports', fn () => [{site.port}]);
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_option_show_avatars', '__return_zero');
remove_action('wp_head', 'print_emoji_detection_script', 7);
add_action('admin_init', fn () => remove_action('admin_print_scripts', 'print_emoji_detection_script'));
"""
# PHP's own server takes far longer addresses than Apache and nginx do.
ROUTER = "<?php if (strlen($_SERVER['REQUEST_URI']) <= 8190) return false; http_response_code(414);"
INSTALL = """
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('A blog', 'administrator', 'a@example.invalid', false, '', $given);
wp_insert_user(['user_login' => 'author', 'user_pass' => $given, 'role' => 'author']);
wp_delete_post(1, true);
"""


class WordPress:
    def __init__(self, folder, port):
        self.folder, self.url = folder, f"http://localhost:{port}"

    def php(self, code, given=None, *, installing=False):
        """Runs code inside WordPress, with `$given`, and returns what it returns."""
        script = (
            f"define('WP_INSTALLING', {json.dumps(installing)});"
            f"$_SERVER['HTTP_HOST'] = '{urlsplit(self.url).netloc}';"
            "$given = json_decode(file_get_contents('php://stdin'), true); require 'wp-load.php';"
            f"echo json_encode((function () use ($given) {{ {code} }})());"
        )
        done = subprocess.run(
            ["php", "-r", script],
            cwd=self.folder / "blog",
            input=json.dumps(given),
            capture_output=True,
            text=True,
            check=True,
        )
        return json.loads(done.stdout)

    def publish(self, role, content):
        """As that role, so that WordPress filters it as it would. Returns the post's address."""
        code = """wp_set_current_user(get_user_by('login', $given[0])->ID);
            $post = ['post_title' => 'A post', 'post_status' => 'publish', 'post_content' => $given[1]];
            return get_permalink(wp_insert_post(wp_slash($post)));"""
        return self.php(code, [role, content])

    def get(self, address):
        with build_opener(ProxyHandler({})).open(address) as answer:
            return answer.read().decode()

    def log_in(self, page, role):
        page.goto(f"{self.url}/wp-login.php")
        # The page moves the focus after a moment, which would send a typed password to the wrong field.
        page.evaluate(
            "([role, word]) => { user_login.value = role; user_pass.value = word }", [role, PASSWORD]
        )
        page.get_by_role("button", name="Log In").click()
        page.wait_for_url("**/wp-admin/**")


@contextmanager
def running(folder, site, certificate):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    blog, root = WordPress(folder, port), folder / "blog"
    shutil.copytree(
        WORDPRESS, root, ignore=shutil.ignore_patterns(".htaccess"), ignore_dangling_symlinks=False
    )
    values = {"folder": folder, "url": blog.url, "site": urlsplit(site), "certificate": certificate}
    (root / "wp-config.php").write_text(CONFIG.format(**values))
    (root / "wp-content/mu-plugins").mkdir(exist_ok=True)
    (root / "wp-content/mu-plugins/confined.php").write_text(CONFINED.format(**values))
    (folder / "router.php").write_text(ROUTER)
    (folder / "create.sql").write_text("CREATE DATABASE blog;\n")
    database = ["--no-defaults", f"--datadir={folder}/db", f"--user={getpass.getuser()}"]
    subprocess.run(
        ["mariadb-install-db", *database, "--auth-root-authentication-method=normal"],
        check=True,
        capture_output=True,
    )
    commands = [
        [
            "mariadbd",
            *database,
            "--skip-networking",
            f"--socket={folder}/db.sock",
            f"--init-file={folder}/create.sql",
        ],
        ["php", "-S", f"127.0.0.1:{port}", "-t", root, folder / "router.php"],
    ]
    with ExitStack() as stack:
        for command in commands:
            process = stack.enter_context(
                subprocess.Popen(
                    command, stderr=stack.enter_context((folder / f"{command[0]}.log").open("w"))
                )
            )
            stack.callback(process.terminate)
        deadline = time.monotonic() + 60
        while not (folder / "db.sock").exists():
            assert time.monotonic() < deadline, (folder / "mariadbd.log").read_text()
            time.sleep(0.1)
        blog.php(INSTALL, PASSWORD, installing=True)
        yield blog
