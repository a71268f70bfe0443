/**
 * How a parameter is declared. A {@link spindrift.presets.form.Form} lists the parameters of one group of settings;
 * validation, JSON, the schema, the reference page and the editor's controls all come from that list.
 */
@NullMarked
package spindrift.presets.form;

import org.jspecify.annotations.NullMarked;
