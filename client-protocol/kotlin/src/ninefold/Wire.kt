package ninefold

import org.json.JSONArray
import org.json.JSONException
import org.json.JSONObject

/** Something that travels as a JSON object. Its companion's `fromJson` ignores unknown keys. */
interface Model {
    fun toJson(): JSONObject
}

/** An enum whose last value, `UNKNOWN`, stands for any that a newer server sends. */
interface WireEnum {
    val wire: String
}

/** What the server keeps for a player until they have read it. */
sealed interface Notice : ServerMessage {
    val id: String
}

/** A message about a joined game. */
sealed interface GameMessage : ServerMessage {
    val gameId: String
}

/** A change to a game. */
sealed interface GameEvent : GameMessage {
    val seq: Int
}

/** Leaves out the nulls, which the protocol does not have. */
internal fun jsonOf(vararg pairs: Pair<String, Any?>): JSONObject {
    val json = JSONObject()
    for ((key, value) in pairs) json.putOpt(key, encode(value))
    return json
}

private fun encode(value: Any?): Any? = when (value) {
    is Model -> value.toJson()
    is WireEnum -> value.wire
    is List<*> -> JSONArray(value.map(::encode))
    else -> value
}

/** Null unless the text is a JSON object that [read] accepts. */
internal fun <T> parse(text: String, read: (JSONObject) -> T): T? = try {
    read(JSONObject(text))
} catch (_: JSONException) {
    null
}

internal fun JSONObject.find(key: String): Any? = if (isNull(key)) null else get(key)

internal fun asString(value: Any): String = value as? String ?: expected("a string")

internal fun asBoolean(value: Any): Boolean = value as? Boolean ?: expected("a boolean")

internal fun asInt(value: Any): Int = asNumber(value).toInt()

internal fun asLong(value: Any): Long = asNumber(value).toLong()

internal fun asDouble(value: Any): Double = asNumber(value).toDouble()

internal fun asObject(value: Any): JSONObject = value as? JSONObject ?: expected("an object")

internal fun asList(value: Any): List<Any> {
    val array = value as? JSONArray ?: expected("an array")
    return List(array.length()) { array.get(it) }
}

internal fun <E : WireEnum> asEnum(value: Any, entries: List<E>): E =
    entries.find { it.wire == value } ?: entries.last()

private fun asNumber(value: Any): Number = value as? Number ?: expected("a number")

private fun expected(what: String): Nothing = throw JSONException("Expected $what.")
