//! End-to-end tests, in one binary so that they link once.

mod accept;
mod acceptance;
mod book;
mod commands;
mod diagnostics;
mod editors;
mod examples;
mod forms;
mod formulas;
mod frozen;
mod init;
mod limits;
mod manual;
mod output;
mod pdf;
mod properties;
mod schema;
mod serve;
mod server;
mod sheets;
mod site;
mod sources;
mod spreadsheets;
mod support;
mod tutorial;
mod variants;
