<?php
/**
 * Plugin Name: Trimato
 * Description: Paste the link of a Trimato puzzle, replay or diagram on an empty line, and it plays in the post.
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Update URI: false
 */

namespace Trimato;

defined('ABSPATH') || exit;

const OPTION = 'trimato_site';
const LONGEST_LINK = 200000;
// The engine's own limit for a record.
const MOST_BYTES = 1000000;
const MODES = ['diagram', 'replay', 'try', 'play'];

// The block editor asks for a preview with the link in the address, and web servers refuse one over 8 KB.
const POST_LONG_LINKS = <<<'JS'
wp.apiFetch.use((options, next) => {
  const [path, query] = (options.path ?? "").split("?");
  const url = new URLSearchParams(query).get("url");
  if (path !== "/oembed/1.0/proxy" || !url?.includes("#r=")) return next(options);
  return next({ path, method: "POST", headers: { "X-HTTP-Method-Override": "GET" }, data: { url } });
});
JS;

/** What the site's builder filled in: its address, and this plugin's words in each language. */
function defaults(): array
{
    static $defaults;
    return $defaults ??= wp_json_file_decode(__DIR__ . '/defaults.json', ['associative' => true]);
}

function word(string $name): string
{
    $words = defaults()['words'];
    return ($words[substr(determine_locale(), 0, 2)] ?? $words['en'])[$name];
}

function site(): string
{
    return get_option(OPTION) ?: defaults()['site'];
}

/** Matches a link to a record on the configured site, and captures all that follows "r=". */
function pattern(): string
{
    return '~^' . preg_quote(site(), '~') . '(?:index(?:\.[a-z]+)?\.html)?(?:\?[^#\s]*)?#r=(\S*)$~i';
}

/** The record, the story and the author's words in a link's fields. Null if they are faulty or too long. */
function read(string $fields): ?array
{
    $fields = rawurldecode($fields);
    // WordPress escapes the ampersand once more each time that it filters a block.
    if (strlen($fields) > LONGEST_LINK || !preg_match('~^(1\.([\w-]++))(?:&(?:amp;)*story=(1\.[\w-]++))?~', $fields, $found)) {
        return null;
    }
    $record = json_decode((string) @gzuncompress(base64_decode(strtr($found[2], '-_', '+/')), MOST_BYTES), true);
    if (($record['format'] ?? null) !== 'trimato' || !is_array($record['lesson'] ?? [])) {
        return null;
    }
    $lesson = ($record['lesson'] ?? []) + ['mode' => 'replay', 'title' => '', 'text' => ''];
    if (!in_array($lesson['mode'], MODES, true) || !is_string($lesson['title']) || !is_string($lesson['text'])) {
        return null;
    }
    return ['record' => $found[1], 'story' => $found[3] ?? ''] + $lesson;
}

/** Shortcodes are expanded after embeds, so an author's brackets are escaped too. */
function text(string $text): string
{
    return strtr(htmlspecialchars($text), ['[' => '&#91;', ']' => '&#93;', "\n" => ' ']);
}

function link_to(string $address, string $label): string
{
    return sprintf('<a href="%s">%s</a>', esc_url($address), text($label ?: word('open')));
}

function embed(array $matches): string
{
    $game = read($matches[1]);
    if (!$game) {
        return link_to($matches[0], '');
    }
    $caption = link_to(site() . "#r={$game['record']}", $game['title']);
    $caption = '<p>' . implode(' · ', array_filter([$caption, text($game['text'])])) . '</p>';
    if (is_feed() || doing_filter('get_the_excerpt')) {
        return $caption;
    }
    return sprintf(
        '<div><trimato-embed mode="%s" site="%s" record="%s" story="%s">%s</trimato-embed><script async src="%s"></script></div>',
        $game['mode'],
        esc_url(site()),
        $game['record'],
        $game['story'],
        $caption,
        esc_url(site() . 'embed.js')
    );
}

/** The block editor's preview. Left alone, WordPress would first download the page in search of oEmbed. */
function preview($response, \WP_REST_Request $request, string $route)
{
    if ($route !== '/oembed/1.0/proxy' || !preg_match(pattern(), $request['url'], $matches)) {
        return $response;
    }
    return ['provider_name' => 'Trimato', 'type' => 'rich', 'html' => embed($matches)];
}

/** Excerpts leave out every Embed block. Ours stay in. */
function in_excerpt(string $html, array $block): string
{
    if (!doing_filter('get_the_excerpt')) {
        return $html;
    }
    return preg_match(pattern(), $block['attrs']['url'] ?? '', $matches) ? embed($matches) : '';
}

/** The app's folder with its slash, from its address as people copy it. */
function chosen_site($typed): string
{
    $typed = trim((string) $typed);
    if (preg_match('~^(https?://[^/?#\s]+[^?#\s]*?)(?:/[^/?#]*\.html)?/*(?:[?#]|$)~i', $typed, $found)) {
        return esc_url_raw("$found[1]/");
    }
    if ($typed === '') {
        return '';
    }
    add_settings_error(OPTION, OPTION, esc_html(word('refused')));
    return site();
}

function draw_setting(): void
{
    printf(
        '<input id="%1$s" name="%1$s" type="text" class="regular-text code" value="%2$s"><p class="description">%3$s</p>',
        OPTION,
        esc_attr(site()),
        esc_html(word('explanation'))
    );
}

add_action('admin_init', function () {
    register_setting('media', OPTION, ['sanitize_callback' => 'Trimato\chosen_site']);
    add_settings_field(OPTION, esc_html(word('address')), 'Trimato\draw_setting', 'media', 'default', ['label_for' => OPTION]);
});

add_action('init', function () {
    if (!site()) {
        return;
    }
    wp_embed_register_handler('trimato', pattern(), 'Trimato\embed');
    add_filter('rest_dispatch_request', 'Trimato\preview', 10, 3);
    add_filter('excerpt_allowed_blocks', fn ($blocks) => [...$blocks, 'core/embed']);
    add_filter('render_block_core/embed', 'Trimato\in_excerpt', 10, 2);
    add_action('enqueue_block_editor_assets', fn () => wp_add_inline_script('wp-api-fetch', POST_LONG_LINKS));
});
