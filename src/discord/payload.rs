//! A view's message in the parts that Discord's three kinds of request share.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateInputText, CreateModal, InputTextStyle,
};

use super::{custom_id, ids};
use crate::view::advice::OptionalPermission;
use crate::view::{AnswerForm, Look, Message, Panel, Tone};

const LONGEST_ANSWER: u16 = 500;

#[derive(Clone)]
pub(super) struct Payload {
    pub content: String,
    pub embeds: Vec<CreateEmbed>,
    pub files: Vec<CreateAttachment>,
    pub components: Vec<CreateActionRow>,
    pub mentions: CreateAllowedMentions,
}

impl Payload {
    /// Leaves out what needs a `missing` permission.
    pub fn new(
        message: &Message,
        picture: Option<&CreateAttachment>,
        missing: &[OptionalPermission],
    ) -> Self {
        let picture = picture.filter(|_| !missing.contains(&OptionalPermission::AttachFiles));
        let panel =
            message.panel.as_ref().filter(|_| !missing.contains(&OptionalPermission::EmbedLinks));
        let caption =
            picture.and(message.picture.as_ref()).and_then(|shown| shown.caption.as_ref());
        let buttons: Vec<CreateButton> = (message.buttons.iter())
            .map(|button| {
                CreateButton::new(custom_id::write(button.action)).label(&button.label).style(
                    match button.look {
                        Look::Primary => ButtonStyle::Primary,
                        Look::Plain => ButtonStyle::Secondary,
                        Look::Danger => ButtonStyle::Danger,
                    },
                )
            })
            .collect();
        Self {
            content: if panel.is_some() {
                message.text.clone()
            } else {
                caption
                    .into_iter()
                    .fold(message.flattened(), |text, caption| format!("{text}\n-# {caption}"))
            },
            embeds: panel.map(|panel| embed(panel, picture, caption)).into_iter().collect(),
            files: picture.into_iter().cloned().collect(),
            components: if buttons.is_empty() {
                Vec::new()
            } else {
                vec![CreateActionRow::Buttons(buttons)]
            },
            mentions: no_pings().users(message.ping.map(ids::user_id)),
        }
    }
}

/// Without this, everything in the text pings.
pub(super) fn no_pings() -> CreateAllowedMentions {
    CreateAllowedMentions::new().replied_user(false)
}

fn embed(
    panel: &Panel,
    picture: Option<&CreateAttachment>,
    caption: Option<&String>,
) -> CreateEmbed {
    let colour: u32 = match panel.tone {
        Tone::Plain => 0x0058_65F2,
        Tone::Win => 0x0023_A55A,
        Tone::Miss => 0x00F0_B232,
    };
    let mut embed = CreateEmbed::new().title(&panel.title).description(&panel.body).colour(colour);
    if let Some(footer) = panel.footer.as_ref().or(caption) {
        embed = embed.footer(CreateEmbedFooter::new(footer));
    }
    if let Some(picture) = picture {
        embed = embed.attachment(&picture.filename);
    }
    embed
}

pub(super) fn modal(form: AnswerForm) -> CreateModal {
    let field = CreateInputText::new(InputTextStyle::Short, form.label, "answer")
        .placeholder(form.placeholder)
        .max_length(LONGEST_ANSWER);
    CreateModal::new(custom_id::write(form.action), form.title)
        .components(vec![CreateActionRow::InputText(field)])
}
