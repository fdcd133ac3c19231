//! Has a worker read a list's file, with a program that is fetched only then.

use futures_channel::oneshot;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Array;
use koi_browser::page::browser_region;
use koi_maker_model::{FileFault, Sheet, limits};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{File, MessageEvent, Worker, WorkerOptions, WorkerType};

/// Long enough to fetch the program on a slow line.
const PATIENCE_MS: u32 = 60_000;

pub async fn read(file: &File) -> Result<Vec<Sheet>, FileFault> {
    if file.size() > limits::LIST_BYTES as f64 {
        return Err(FileFault::Oversized);
    }
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options("list-file-worker.js", &options)
        .map_err(|_| FileFault::NoReader)?;
    let answer = answer_of(&worker, file).await;
    worker.terminate();
    answer
        .and_then(|json| serde_json::from_str(&json).ok())
        .unwrap_or(Err(FileFault::NoReader))
}

async fn answer_of(worker: &Worker, file: &File) -> Option<String> {
    let (sender, receiver) = oneshot::channel();
    let sender = Cell::new(Some(sender));
    let settle = Rc::new(move |answer| {
        if let Some(sender) = sender.take() {
            _ = sender.send(answer);
        }
    });
    let _listeners = ["message", "error"].map(|event| {
        let settle = settle.clone();
        EventListener::new(worker, event, move |event| {
            settle(
                event
                    .dyn_ref::<MessageEvent>()
                    .and_then(|message| message.data().as_string()),
            )
        })
    });
    let _patience = Timeout::new(PATIENCE_MS, move || settle(None));
    worker
        .post_message(&Array::of2(file, &browser_region().into()))
        .ok()?;
    receiver.await.ok()?
}
