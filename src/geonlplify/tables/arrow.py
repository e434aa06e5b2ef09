"""What Arrow's types need before rows can be picked."""

import pyarrow as pa


def without_views(table: pa.Table) -> pa.Table:
    """Arrow cannot pick rows of a view type, which is how Polars hands over its texts."""
    schema = pa.schema(map(_plain_field, table.schema), table.schema.metadata)
    return table if schema == table.schema else table.cast(schema)


def _plain_field(field: pa.Field) -> pa.Field:
    return field.with_type(_plain(field.type))


def _plain(kind: pa.DataType) -> pa.DataType:
    match kind:
        case pa.StructType():
            return pa.struct(map(_plain_field, kind))
        case pa.MapType():
            return pa.map_(_plain_field(kind.key_field), _plain_field(kind.item_field))
        case pa.FixedSizeListType():
            return pa.list_(_plain_field(kind.value_field), kind.list_size)
        case pa.ListType():
            return pa.list_(_plain_field(kind.value_field))
        case pa.LargeListType():
            return pa.large_list(_plain_field(kind.value_field))
        case pa.DictionaryType():
            return pa.dictionary(kind.index_type, _plain(kind.value_type), kind.ordered)
    if pa.types.is_string_view(kind):
        return pa.string()
    return pa.binary() if pa.types.is_binary_view(kind) else kind
