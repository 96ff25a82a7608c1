//! A view's message in the parts that Discord's three kinds of request share.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateInputText, CreateModal, EditMessage, InputTextStyle,
};

use super::{custom_id, ids};
use crate::game::Scope;
use crate::view::advice::OptionalPermission;
use crate::view::{AnswerForm, Button, Look, Message, Panel, Ping, Tone};

/// Begins the id of a form that is opened where the bot is not. serenity does not pass on what
/// Discord says about that when the form comes back.
pub(super) const IN_GROUP: &str = "g.";
const LONGEST_ANSWER: u16 = 500;
const LONGEST_CONTENT: usize = 2000;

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
        let can_attach = !missing.contains(&OptionalPermission::AttachFiles);
        let picture = picture.filter(|_| can_attach);
        let panel =
            message.panel.as_ref().filter(|_| !missing.contains(&OptionalPermission::EmbedLinks));
        let caption =
            picture.and(message.picture.as_ref()).and_then(|shown| shown.caption.as_ref());
        let (document, excuse) = match &message.document {
            Some(it) if can_attach => {
                (Some(CreateAttachment::bytes(it.bytes.clone(), it.name)), None)
            }
            document => (None, document.as_ref().map(|it| &it.excuse)),
        };
        let (text, note) = match panel {
            Some(_) => (message.text.clone(), excuse),
            None => (message.flattened(), excuse.or(caption)),
        };
        let row = |row: &[Button]| CreateActionRow::Buttons(row.iter().map(button).collect());
        Self {
            content: within_limit(
                &note.into_iter().fold(text, |text, note| format!("{text}\n-# {note}")),
            ),
            embeds: panel.map(|panel| embed(panel, picture, caption)).into_iter().collect(),
            files: picture.cloned().or(document).into_iter().collect(),
            components: message.rows().map(row).collect(),
            mentions: match message.ping {
                Some(Ping::User(user)) => no_pings().users([ids::user_id(user)]),
                Some(Ping::Role(role)) => no_pings().roles([ids::role_id(role)]),
                None => no_pings(),
            },
        }
    }

    /// For a message that is there already. It keeps its picture, and pings nobody.
    pub fn into_edit(self) -> EditMessage {
        let edit = EditMessage::new().content(self.content).embeds(self.embeds);
        edit.components(self.components).allowed_mentions(no_pings())
    }
}

/// An embed has more room than plain text. Without one, a full settings screen loses its last lines.
fn within_limit(text: &str) -> String {
    let mut room = LONGEST_CONTENT + 2;
    let fits = |line: &&str| {
        room = room.saturating_sub(line.encode_utf16().count() + 1);
        room > 0
    };
    text.lines().take_while(fits).collect::<Vec<_>>().join("\n")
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
    CreateButton::new(custom_id::write(&button.action)).label(&button.label).style(style)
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
    CreateModal::new(format!("{mark}{}", custom_id::write(&form.action)), form.title)
        .components(vec![CreateActionRow::InputText(field)])
}
