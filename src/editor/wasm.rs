//! The two functions that `ui/engine/worker.js` calls.

use std::cell::RefCell;

thread_local! {
    /// The request and its file, and then the reply and its file.
    static MAILBOX: RefCell<Vec<u8>> = RefCell::default();
}

fn post(bytes: Vec<u8>) -> *mut u8 {
    MAILBOX.set(bytes);
    MAILBOX.with_borrow_mut(|bytes| bytes.as_mut_ptr())
}

/// Where to write the next request, with its file after it.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    post(vec![0; length])
}

/// Where to read the length of the reply, that of its file, and then the two of them.
#[unsafe(no_mangle)]
extern "C" fn answer(request_length: usize) -> *mut u8 {
    let received = MAILBOX.take();
    let (request, file) = received.split_at(request_length);
    let (reply, file) = super::answer(request, file);
    post([&reply.len().to_le_bytes(), &file.len().to_le_bytes(), reply.as_bytes(), &file].concat())
}
