<?php
// An urlconform adapter: one function for each operation that your library has.
// Replace the bodies with calls to your library.
require __DIR__ . '/protocol.php';

// The third argument is what your library throws to reject an input. All else is a crash.
serve('my-url', '0.1', InvalidArgumentException::class, [
    'url_encode' => fn ($text) => rawurlencode($text),
    'url_decode' => fn ($text) => preg_match('/%(?![0-9A-Fa-f]{2})/', $text)
        ? throw new InvalidArgumentException('malformed escape')
        : rawurldecode($text),
]);
