<?php
$records = [];
foreach ((require __DIR__ . '/store.php')->read() as $bookmark) {
    $tags = $bookmark->getTags();
    sort($tags);
    $records[] = [
        'id' => $bookmark->getId(),
        'title' => $bookmark->getTitle(),
        'url' => $bookmark->getUrl(),
        'description' => $bookmark->getDescription(),
        'tags' => implode(' ', $tags),
        'private' => $bookmark->isPrivate(),
        'pinned' => $bookmark->isSticky(),
    ];
}
echo json_encode($records);
