mod referee;
mod responder;
