//! The body of a request, with its files.
//!
//! Discord matches each file with its description by a number. serenity gives all files the number
//! 0 unless it sends the request itself, so they are numbered here.

use reqwest::header::{CONTENT_LENGTH, CONTENT_TYPE};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder};
use serde::Serialize;
use serde_json::Value;
use serenity::all::CreateAttachment;
use serenity::http::Request;

use super::failure::Failure;

#[derive(Clone)]
pub(super) struct ApiRequest<'a> {
    /// The request without its files.
    pub plain: Request<'a>,
    files: Vec<CreateAttachment>,
}

impl<'a> From<Request<'a>> for ApiRequest<'a> {
    fn from(plain: Request<'a>) -> Self {
        Self { plain, files: Vec::new() }
    }
}

/// The body describes the files, and `files` carries their bytes in the same order.
pub(super) fn with_body<'a>(
    request: Request<'a>,
    body: &impl Serialize,
    files: Vec<CreateAttachment>,
) -> serde_json::Result<ApiRequest<'a>> {
    if files.is_empty() {
        return Ok(request.body(Some(serde_json::to_vec(body)?)).into());
    }
    let mut body = serde_json::to_value(body)?;
    // A response to an interaction has its message under `data`.
    for path in ["/attachments", "/data/attachments"] {
        let descriptions = body.pointer_mut(path).and_then(Value::as_array_mut);
        for (number, description) in descriptions.into_iter().flatten().enumerate() {
            description["id"] = number.into();
        }
    }
    Ok(ApiRequest { plain: request.body(Some(serde_json::to_vec(&body)?)), files })
}

impl ApiRequest<'_> {
    pub fn build(self, client: &Client, authorization: &str) -> Result<RequestBuilder, Failure> {
        if self.files.is_empty() {
            return Ok(self.plain.build(client, authorization, None)?);
        }
        let json = String::from_utf8_lossy(self.plain.body_ref().unwrap_or_default()).into_owned();
        let mut form = Form::new().text("payload_json", json);
        for (number, file) in self.files.into_iter().enumerate() {
            let part = Part::bytes(file.data).file_name(file.filename);
            form =
                form.part(format!("files[{number}]"), part.mime_str("application/octet-stream")?);
        }
        let mut request = self.plain.build(client, authorization, None)?.build()?;
        // The form takes the place of the JSON, and brings its own type and length.
        request.headers_mut().remove(CONTENT_TYPE);
        request.headers_mut().remove(CONTENT_LENGTH);
        Ok(RequestBuilder::from_parts(client.clone(), request).multipart(form))
    }
}
