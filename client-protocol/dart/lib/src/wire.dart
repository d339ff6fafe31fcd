import 'dart:convert';

typedef Json = Map<String, Object?>;

/// Something that travels as a JSON object. Two are equal if their JSON is.
///
/// Each `fromJson` ignores unknown keys, and throws a [FormatException] for a wrong type.
abstract base class Model {
  const Model();

  Json toJson();

  @override
  bool operator ==(Object other) =>
      identical(this, other) ||
      (other.runtimeType == runtimeType && jsonEncode(other) == jsonEncode(this));

  @override
  int get hashCode => jsonEncode(this).hashCode;

  @override
  String toString() => jsonEncode(this);
}

/// An enum whose last value, `unknown`, stands for any that a newer server sends.
abstract interface class WireEnum {
  String get wire;
}

/// Leaves out the nulls, which the protocol does not have.
Json jsonOf(Json fields) => {
  for (final MapEntry(:key, :value) in fields.entries)
    if (value != null) key: _encode(value),
};

Object? _encode(Object? value) => switch (value) {
  Model() => value.toJson(),
  WireEnum() => value.wire,
  List<Object?>() => value.map(_encode).toList(),
  _ => value,
};

/// Null unless the text is a JSON object that [read] accepts.
T? parse<T>(String text, T Function(Json) read) {
  try {
    return read(cast(jsonDecode(text)));
  } on FormatException {
    return null;
  }
}

T cast<T>(Object? value) => value is T ? value : throw FormatException('Expected $T.');

T? ifPresent<T>(Object? value, T Function(Object) read) => value == null ? null : read(value);

List<T> asList<T>(Object? value, T Function(Object?) read) =>
    List.unmodifiable(cast<List<Object?>>(value).map(read));

T asEnum<T extends WireEnum>(Object? value, List<T> values) =>
    values.firstWhere((it) => it.wire == value, orElse: () => values.last);
