//! What a Python paste can do to files while it is judged.

use crate::common::command::*;
use crate::languages::PYTHON;
use crate::python_cuts::Home;

#[test]
#[ignore = "needs Python"]
fn each_process_has_an_empty_folder_that_is_its_home() {
    let opening = "\
FOLDERS = {os.path.realpath(path) for path in ['.', os.path.expanduser('~'), os.environ['TMPDIR']]}
IS_NEW = len(FOLDERS) == 1 and not os.listdir() and len(os.listdir(os.path.dirname(__file__))) == 1
";
    let code = "assert IS_NEW; open(os.path.expanduser('~/mine'), 'w').close(); open(__file__ + '.log', 'a');";
    let (home, source) = (Home::new("own-folder"), format!("{opening}{}", PYTHON.after(code)));
    home.run(&["judge"], &source).has_verdict("Accepted", &[]);
    assert_eq!(home.run(&["compare", "--no-variants", "--case=123450"], &source).code, 0);
    assert!(home.is_unchanged());
}

#[test]
#[ignore = "needs Python"]
fn a_change_anywhere_else_is_a_runtime_error_with_its_line_and_its_path() {
    let home = Home::new("guarded-home");
    let path = home.0.join("mine");
    for code in [
        "open(PATH, 'a')",
        "os.remove(PATH)",
        "open(PATH + '/absent/file', 'w')",
        "import pathlib; pathlib.Path(PATH).write_text('')",
        "import shelve; shelve.open(PATH + '-shelf')",
        "import sqlite3; sqlite3.connect('file:' + PATH, uri=True)",
        "sys.modules['os'].truncate(PATH, 0)",
    ] {
        let source = format!("PATH = {path:?}\n{}", PYTHON.after(&format!("{code};")));
        let details = [
            "line 29, in slidingPuzzle",
            code,
            "PermissionError",
            "guarded-home",
            "none of your folders",
        ];
        home.run(&["judge", "--case=123450"], &source).has_verdict("Runtime Error", &details);
        assert!(home.is_unchanged(), "{code}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_guard_allows_a_cache_a_stream_a_process_and_a_refusal_that_is_caught() {
    let helper = "import multiprocessing, shelve, shutil, subprocess, tempfile
def act():
    with shelve.open('cache') as cache: cache['moves'] = 1
    shutil.rmtree(tempfile.mkdtemp())
    open('/dev/stderr', 'w').close(), open(os.devnull, 'w').close()
    subprocess.run(['true'], check=True), multiprocessing.Value('i', 0)
    try: open('../outside', 'w')
    except PermissionError: print('refused')
";
    PYTHON
        .judge(&format!("{helper}{}", PYTHON.after("act();")), &["--case=123450"])
        .has_verdict("Accepted", &["Printed:\n  refused"]);
}

/// The guard is seen by what it does to an event that no file has caused.
#[test]
#[ignore = "needs Python"]
fn only_a_paste_that_names_a_way_to_a_file_is_guarded() {
    let source = PYTHON.after("deepcopy(board); sys.audit('os.remove', '/mine');");
    let judge = |ending: &str| PYTHON.judge(&format!("{source}{ending}"), &["--case=123450"]);
    judge("if __name__ == '__main__': open('results', 'w')").has_verdict("Accepted", &[]);
    judge("def separator(): return os.sep").has_verdict("Runtime Error", &["PermissionError"]);
}

#[test]
#[ignore = "needs Python"]
fn a_relative_pythonpath_means_the_users_folder() {
    let folder = empty_folder("relative-path");
    std::fs::write(folder.join("helper.py"), "ONE = 1").unwrap();
    let mut judge = command(&["judge", "-", "--problem=773", "--case=123450"]);
    let source = format!("import helper\n{}", PYTHON.after("helper.ONE;"));
    finish(judge.current_dir(&folder).env("PYTHONPATH", "."), source).has_verdict("Accepted", &[]);
}
