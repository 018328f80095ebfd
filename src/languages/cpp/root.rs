//! The file that is compiled: the driver, the user's source, and a `main` that calls its function.

use super::compiler::SOURCE_FILE;
use crate::problem::Problem;
use crate::problem::signature::Returns;
use crate::source::target::Definition;

/// The line of the call, by which an error about the signature is known.
pub const CALL_LINE: usize = 10;

pub fn text(problem: &Problem, function: Option<&Definition>) -> String {
    let (object, callee) = match function {
        Some(Definition { scopes, is_method: false, name, .. }) => {
            (String::new(), format!("{}::{name}", scopes.join("::")))
        }
        Some(Definition { scopes, name, .. }) => {
            (new_object(&scopes.join("::")), format!("__object->{name}"))
        }
        None => (new_object("Solution"), format!("__object->{}", problem.function_in_camel_case())),
    };
    let arguments = ["__call[0]", "__call[1]"][..problem.parameters.len()].join(", ");
    let answer = match problem.returns() {
        Returns::Moves => "__driver__::Moves",
        Returns::YesOrNo => "__driver__::Word",
    };
    format!(
        "#include \"__driver__.hpp\"
        #include <bits/stdc++.h>
        using namespace std;
        #define main __own_main__
        #include \"{SOURCE_FILE}\"
        #undef main
        signed main() {{
            __driver__::follow<{answer}>([](__driver__::Call& __call) -> {answer} {{
                {object}
                return {callee}({arguments});
            }});
        }}\n"
    )
}

/// The statement that makes the object. With `decltype`, a class that cannot be made fails on
/// this line, and not deep inside std.
fn new_object(class: &str) -> String {
    format!("__driver__::Fresh<decltype({class}())> __object;")
}
