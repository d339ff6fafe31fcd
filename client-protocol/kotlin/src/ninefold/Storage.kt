package ninefold

import org.json.JSONObject
import java.io.File
import java.io.FileOutputStream
import java.io.IOException

/**
 * Keeps the session, unsent moves and the last game in play, for one [Client]. It is called on that
 * client's own thread, and may block. Keys are fit to be file names.
 */
interface Storage {
    fun read(key: String): String?

    /** Returns once the value would survive the app's death. Null removes the key. */
    fun write(key: String, value: String?)
}

/** A file for each key, replaced as a whole. */
class FileStorage(private val directory: File) : Storage {
    override fun read(key: String): String? = File(directory, key).takeIf { it.exists() }?.readText()

    override fun write(key: String, value: String?) {
        val file = File(directory, key)
        if (value == null) {
            if (!file.delete() && file.exists()) throw IOException("Cannot delete $file.")
            return
        }
        directory.mkdirs()
        val draft = File(directory, "$key.draft")
        FileOutputStream(draft).use {
            it.write(value.toByteArray())
            it.fd.sync()
        }
        if (!draft.renameTo(file)) throw IOException("Cannot replace $file.")
    }
}

/** JSON in a storage that may be full or broken. Play goes on from memory then. */
internal class Store(private val storage: Storage, private val onFailure: (Exception) -> Unit) {
    private val known = HashMap<String, String?>()

    /** Written again with the next change. */
    private val unsaved = LinkedHashSet<String>()

    /** Throws if the key cannot be read. What is there must then not be replaced as if it were absent. */
    fun load(key: String) {
        if (key !in known) reporting { known[key] = storage.read(key) }
        if (key !in known) throw ApiException("storage", "The app's storage cannot be read.")
    }

    /** Null if the value is absent, damaged or unreadable. */
    fun <T> get(key: String, read: (JSONObject) -> T): T? {
        if (key !in known) reporting { known[key] = storage.read(key) }
        return known[key]?.let { parse(it, read) }
    }

    fun set(key: String, value: JSONObject?) {
        known[key] = value?.toString()
        unsaved += key
        for (next in unsaved.toList()) {
            reporting {
                storage.write(next, known[next])
                unsaved -= next
            }
        }
    }

    private fun reporting(action: () -> Unit) = try {
        action()
    } catch (error: Exception) {
        onFailure(error)
    }
}
