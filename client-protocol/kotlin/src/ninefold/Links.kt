package ninefold

private val PARTS = Regex("""^\w+://[^/]+/(\w+)/(?!new\b)([A-Za-z0-9_-]+)""")

enum class LinkKind(internal val firstPart: String) {
    INVITE("i"),
    GAME("g"),
    CLUB_INVITE("c"),
    FRIEND("f"),
    CLUB("clubs"),
    GHOST("ghosts"),
    ARENA("arenas"),
    PLAYER("players"),
    ACCESS_CODE("join"),
    LESSON("learn"),
}

/** [value] is a code or an id. */
data class AppLink(val kind: LinkKind, val value: String)

/** What a link that opened the app is for, whatever a chat app has stuck to its end. */
fun readLink(link: String): AppLink? {
    val (first, value) = PARTS.find(link.trim())?.destructured ?: return null
    return LinkKind.entries.find { it.firstPart == first }?.let { AppLink(it, value) }
}
