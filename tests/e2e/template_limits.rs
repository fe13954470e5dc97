//! A template that would run, grow or nest without end fails its build, and one inside the limits is left as it is.

use serde_json::Value;

use crate::server::Server;
use crate::support::{Project, assert_has};

fn chapter(text: &str) -> Project {
    Project::with(&[("book/t.md", &format!("# T\n\n{text}"))])
}

fn endless() -> String {
    "{% for a in range(end=9999) %}".repeat(3) + &"{% endfor %}".repeat(3)
}

/// The one problem of the game, which must name `limit`.
#[track_caller]
fn refused(project: &Project, limit: &str) -> Value {
    let mut command = project.command(&["check", "game", "--json"]);
    if limit.ends_with("seconds") {
        command.env("RULESMITH_TEMPLATE_SECONDS", "1");
    }
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{}", String::from_utf8_lossy(&output.stderr));
    let mut problems: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    let message = problems[0]["message"].as_str().unwrap();
    assert!(problems.len() == 1 && message.contains(&format!("the limit is {limit}")), "{problems:#?}");
    problems.remove(0)
}

#[test]
fn a_loop_without_end_is_stopped_at_its_line() {
    let problem = refused(&chapter(&format!("Words.\n{}", endless())), "1 seconds");
    assert!(problem["file"] == "game/book/t.md" && problem["line"] == 4, "{problem}");
}

#[test]
fn comprehensions_and_components_without_end_are_stopped() {
    let lists = "{% set r = range(end=9999) %}{{ [a for a in r if [b for b in r if [c for c in r if false]]] }}";
    refused(&chapter(lists), "1 seconds");
    let calls = "{{ <again n={n - 1} /> }}".repeat(9);
    let component = format!("{{% component again(n) %}}{{% if n > 0 %}}{calls}{{% endif %}}{{% endcomponent %}}");
    refused(&chapter(&(component + "{{ <again n={15} /> }}")), "1 seconds");
}

#[test]
fn a_slow_part_of_every_page_is_reported_once() {
    let project = Project::with(&[("templates/site/head.html", &endless())]);
    for at in 0..300 {
        project.write(&format!("game/book/{at}.md"), "# T\n");
    }
    assert_eq!(refused(&project, "1 seconds")["file"], "game/templates/site/head.html");
}

#[test]
fn serve_goes_on_after_a_deadline() {
    let project = chapter(&endless());
    let mut command = project.command(&["serve", "game"]);
    command.env("RULESMITH_TEMPLATE_SECONDS", "1");
    let mut server = Server::start(command);
    let state = server.until(|state| state["problems"][0]["code"] == "limit");
    assert!(state["problems"][0]["file"].as_str().unwrap().ends_with("t.md"));
    project.write("game/book/t.md", "# Mended\n");
    server.until(|state| state["problems"][0].is_null());
    assert!(server.child.try_wait().unwrap().is_none());
}

#[test]
fn writing_without_end_is_refused() {
    refused(&chapter(&format!("{{% for a in range(end=9999) %}}{}{{% endfor %}}", "words ".repeat(5_000))), "64 MiB");
}

#[test]
fn text_gathered_without_end_is_refused() {
    let body = format!("{{% for a in range(end=99999) %}}{}{{% endfor %}}", "words ".repeat(5_000));
    for around in [
        "{% set x %}BODY{% endset %}",
        "{% filter upper %}BODY{% endfilter %}",
        "{% component c() %}BODY{% endcomponent %}{% set x = <c /> %}",
        "{% component c() %}{% endcomponent %}{% <c> %}BODY{% </c> %}",
    ] {
        refused(&chapter(&around.replace("BODY", &body)), "128 MiB");
    }
    let project = chapter("{% set x %}{% include \"part.md\" %}{% endset %}");
    project.write("game/templates/part.md", body);
    refused(&project, "128 MiB");
}

#[test]
fn values_that_grow_without_end_are_refused() {
    let start = format!("{{% set x = \"{}\" %}}", "x".repeat(50_000));
    for growth in [
        "{% for a in range(end=60) %}{% set_global x = x ~ x %}{% endfor %}",
        "{% for a in range(end=60) %}{% set_global x = [x, x] %}{% endfor %}",
        "{% set l = [x] %}{% for a in range(end=60) %}{% set_global l = [...l, ...l] %}{% endfor %}",
        "{{ x | replace(from=\"x\", to=x) }}",
        "{{ range(end=99999) | join(sep=x) }}",
        "{{ [x ~ a for a in range(end=99999)] | length }}",
        "{% set x = x | safe %}{% set y %}{% for a in range(end=99999) %}{{ x }}{% endfor %}{% endset %}",
    ] {
        refused(&chapter(&format!("{start}{growth}")), "128 MiB");
    }
    let nested = "{% set x = 1 %}{% for a in range(end=99999) %}{% set_global x = {\"in\": x} %}{% endfor %}";
    refused(&chapter(nested), "128 levels");
}

#[test]
fn a_value_that_is_replaced_is_not_counted_again() {
    let grow = format!("{{% set_global x = x ~ \"{}\" %}}", "x".repeat(100));
    let project = chapter(&format!(
        "{{% set x = \"\" %}}{{% for a in range(end=3000) %}}{grow}{{% endfor %}}{{{{ x | length }}}}"
    ));
    assert_has(&project.build().read("out/game/t.html"), &["<p>300000</p>"]);
}

#[test]
fn branches_work_up_to_the_limit() {
    let branches = |count: usize| {
        let cases: String = (1..=count).map(|at| format!("{{% elif n == {at} %}}Case {at}\n")).collect();
        format!("{{% set n = 1000 %}}{{% if n == 0 %}}\n{cases}{{% endif %}}")
    };
    assert_has(&chapter(&branches(1_000)).build().read("out/game/t.html"), &["Case 1000"]);
    assert_eq!(refused(&chapter(&branches(10_000)), "1000")["line"], 1_004);
    refused(&Project::with(&[("templates/site/head.html", &branches(10_000))]), "1000");
}

#[test]
fn deep_tags_and_long_expressions_are_refused() {
    refused(&chapter(&("{% if true %}".repeat(10_000) + &"{% endif %}".repeat(10_000))), "40 levels");
    for link in [" + 1", " ~ 1", " | abs", " and 1", " if true else 1", "[0]"] {
        refused(&chapter(&format!("{{{{ 1{} }}}}", link.repeat(10_000))), "256 operations");
    }
    refused(&chapter(&format!("{{{{ {}1{} }}}}", "(".repeat(10_000), ")".repeat(10_000))), "256 operations");
    refused(&chapter("{% component c() %}{{ <c /> }}{% endcomponent %}{{ <c /> }}"), "20 levels");
}

#[test]
fn includes_work_up_to_the_limit() {
    let chain = |length: usize| {
        let project = chapter("{% include \"1.md\" %}");
        for at in 1..length {
            project.write(&format!("game/templates/{at}.md"), format!("{{% include \"{}.md\" %}}", at + 1));
        }
        project.write(&format!("game/templates/{length}.md"), "The end");
        project
    };
    assert_has(&chain(64).build().read("out/game/t.html"), &["The end"]);
    refused(&chain(65), "64 levels");
    refused(&chain(2_000), "64 levels");
}

#[test]
fn templates_that_take_each_other_in_are_refused() {
    let project = Project::with(&[("templates/site/head.html", "\n{% include \"site/index.html\" %}")]);
    let said = project.run(&["check", "game"]).fails(1);
    assert_has(&said, &["site/head.html → site/index.html → site/base.html → site/head.html", "head.html:2:1"]);

    let child = "{% extends \"site/p.html\" %}{% block b %}{% block a %}{{ super() }}{% endblock %}{% endblock %}";
    let parent = "{% block a %}{% block b %}{% endblock %}{% endblock %}";
    refused(&Project::with(&[("templates/site/404.html", child), ("templates/site/p.html", parent)]), "64 levels");
}

#[test]
fn metering_changes_neither_text_nor_white_space() {
    let project = chapter("{% include \"part.md\" %}");
    let part = "A {%- for n in [n * 2 for n in range(end=4) if n is odd] -%} \n {{ n ~ \"\\\\\" | length }} {%- else %}none\
        {%- endfor -%} \n B{% set s | upper -%} c {%- endset %}{{ s }}{% filter replace(from=\"x\", to=\"D\") %}x{% endfilter %}\
        {%\nraw %}{{ E }}{% endraw %}{{ [1, 1, 2] | unique | join(sep=\"F\") }}{{ range(end=3)[2] }}";
    project.write("game/templates/part.md", part);
    assert_has(&project.build().read("out/game/t.html"), &["<p>A2161BCD{{ E }}1F22</p>"]);
}

#[test]
fn an_error_after_metered_tags_keeps_its_column() {
    let line = "{% for a in range(end=2) | reverse %}{% set b = a ~ a %}{{ b | upper | shout }}{% endfor %}";
    let problem = &chapter(line).problems()[0];
    assert!(problem["line"] == 3 && problem["column"] == line.find("shout").unwrap() + 1, "{problem}");
}
