//! The conventions of Ninefold's wire types.

use proc_macro::TokenStream;
use quote::quote;
use syn::{Field, Item, ItemEnum, Type, parse_macro_input, parse_quote};

/// Derives `Clone`, the traits named, JSON and its schema. `None` is left out, and is never null.
#[proc_macro_attribute]
pub fn wire(traits: TokenStream, item: TokenStream) -> TokenStream {
    let mut item = parse_macro_input!(item as Item);
    let fields: Vec<&mut Field> = match &mut item {
        Item::Struct(it) => it.fields.iter_mut().collect(),
        Item::Enum(it) => it.variants.iter_mut().flat_map(|it| &mut it.fields).collect(),
        _ => Vec::new(),
    };
    for field in fields {
        if matches!(&field.ty, Type::Path(it) if it.path.segments[0].ident == "Option") {
            let leave_out = quote!(default, skip_serializing_if = "Option::is_none");
            field.attrs.push(parse_quote!(#[serde(#leave_out)]));
        }
    }
    let traits: syn::Meta = syn::parse_str(&format!("derive(Clone, {traits})")).expect("a list");
    let derived = quote! {
        #[#traits]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        #item
    };
    derived.into()
}

/// As [`macro@wire`], for a set of names that may grow. With `open-enums`, a new one is `Unknown`.
#[proc_macro_attribute]
pub fn open_enum(_: TokenStream, item: TokenStream) -> TokenStream {
    let mut item = parse_macro_input!(item as ItemEnum);
    item.variants.push(parse_quote! {
        #[cfg(any(test, feature = "open-enums"))]
        #[serde(other, skip_serializing)]
        Unknown
    });
    wire(quote!(Copy, Debug, PartialEq, Eq, Hash).into(), quote!(#item).into())
}
