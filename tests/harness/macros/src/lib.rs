use proc_macro::TokenStream;

/// Repeats a test on other back ends. Above the test `NAME`, `#[also_on(cluster, deaf_bus)]` adds
/// the ignored tests `NAME::on_cluster` and `NAME::on_deaf_bus`, in which `Backend::current` differs.
#[proc_macro_attribute]
pub fn also_on(backends: TokenStream, mut test: TokenStream) -> TokenStream {
    let words = |tokens: TokenStream| tokens.into_iter().map(|token| token.to_string());
    let name = words(test.clone()).skip_while(|word| word != "fn").nth(1).expect("not a function");
    let repeats = words(backends).filter(|word| word != ",").map(|backend| {
        format!(
            r#"#[test]
            #[ignore = "needs PostgreSQL and Redis"]
            fn on_{backend}() {{
                ninefold_harness::Backend::named("{backend}").make_current();
                super::{name}();
            }}"#
        )
    });
    let module = format!("mod {name} {{ {} }}", repeats.collect::<String>());
    test.extend(module.parse::<TokenStream>().expect("a back end's name is not a word"));
    test
}
