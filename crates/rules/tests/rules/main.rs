mod endings;
mod oracle;
mod perft;
mod properties;
mod refusals;
mod text;
