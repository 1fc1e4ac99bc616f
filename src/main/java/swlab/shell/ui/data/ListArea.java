package swlab.shell.ui.data;

import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.TextBox;

/** A box for pasted text. Text too long for a text control to lay out is kept aside and only counted. */
final class ListArea extends TextBox {
    private static final int LONGEST_SHOWN = 30_000;

    private final StringProperty content = new SimpleStringProperty("");
    private final String prompt;
    private boolean filling;

    ListArea(String id, String meaning, String prompt, int rows) {
        this.prompt = prompt;
        setId(id);
        setAccessibleText(meaning);
        setPromptText(prompt);
        setPrefRowCount(rows);
        setMinHeight(USE_PREF_SIZE);
        setWrapText(true);
        getStyleClass().add("data-code");
        textProperty().addListener((unused, old, text) -> {
            if (!filling) {
                setPromptText(prompt);
                content.set(text);
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::handle);
    }

    ReadOnlyStringProperty content() {
        return content;
    }

    void fill(String text) {
        if (!text.equals(content.get())) {
            boolean shown = text.length() <= LONGEST_SHOWN;
            filling = true;
            setText(shown ? text : "");
            filling = false;
            setPromptText(shown ? prompt : Messages.of(ListArea.class).get("longPaste", Messages.count(text.length())));
            content.set(text);
        }
    }

    @Override
    public void paste() {
        String text = Controls.pasted();
        if (text.length() > LONGEST_SHOWN) {
            fill(text);
        } else {
            // A text control drops lone carriage returns, which would join two numbers into one.
            replaceSelection(text.replaceAll("\\R", "\n"));
        }
    }

    private void handle(KeyEvent event) {
        if (getLength() == 0 && (event.getCode() == KeyCode.BACK_SPACE || event.getCode() == KeyCode.DELETE)) {
            fill("");
        }
    }
}
