//! What a Python paste can do to files while it is judged.

use crate::common::command::*;
use crate::languages::PYTHON;
use crate::python_cuts::Home;

#[test]
#[ignore = "needs Python"]
fn each_process_has_an_empty_folder_that_is_its_home() {
    let opening = "import tempfile
FOLDERS = {os.path.realpath(path) for path in ['.', os.path.expanduser('~'), tempfile.gettempdir()]}
IS_NEW = len(FOLDERS) == 1 and not os.listdir() and len(os.listdir(os.path.dirname(__file__))) == 1
";
    let code = "assert IS_NEW; open(os.path.expanduser('~/mine'), 'w').close(); open(__file__ + '.log', 'a');";
    let (home, source) = (Home::new("own-folder"), format!("{opening}{}", PYTHON.after(code)));
    home.run(&["judge"], &source).has_verdict("Accepted", &[]);
    assert_eq!(home.run(&["compare", "--no-variants", "--case=123450"], &source).code, 0);
    assert!(home.is_unchanged());
}
