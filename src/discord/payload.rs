//! A view's message in the parts that Discord's three kinds of request share.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateInputText, CreateModal, EditMessage, InputTextStyle,
};

use super::{custom_id, ids};
use crate::game::Scope;
use crate::view::advice::OptionalPermission;
use crate::view::{AnswerForm, Button, Look, Message, Panel, Tone};

/// Begins the id of a form that is opened where the bot is not. serenity does not pass on what
/// Discord says about that when the form comes back.
pub(super) const IN_GROUP: &str = "g.";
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
        let row = |row: &[Button]| CreateActionRow::Buttons(row.iter().map(button).collect());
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
            components: message.rows().map(row).collect(),
            mentions: no_pings().users(message.ping.map(ids::user_id)),
        }
    }

    /// For a message that is there already. It keeps its picture, and pings nobody.
    pub fn into_edit(self) -> EditMessage {
        let edit = EditMessage::new().content(self.content).embeds(self.embeds);
        edit.components(self.components).allowed_mentions(no_pings())
    }
}

/// Without this, everything in the text pings.
fn no_pings() -> CreateAllowedMentions {
    CreateAllowedMentions::new().replied_user(false)
}

fn button(button: &Button) -> CreateButton {
    let style = match button.look {
        Look::Primary => ButtonStyle::Primary,
        Look::Plain => ButtonStyle::Secondary,
        Look::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(custom_id::write(button.action)).label(&button.label).style(style)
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

pub(super) fn modal(form: AnswerForm, scope: Scope) -> CreateModal {
    let mark = if scope.is_group() { IN_GROUP } else { "" };
    let field = CreateInputText::new(InputTextStyle::Short, form.label, "answer")
        .placeholder(form.placeholder)
        .max_length(LONGEST_ANSWER);
    CreateModal::new(format!("{mark}{}", custom_id::write(form.action)), form.title)
        .components(vec![CreateActionRow::InputText(field)])
}
