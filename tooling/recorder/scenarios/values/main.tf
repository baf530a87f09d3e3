# The recorder edits every default and text that has the word "before".
variable "name" { default = "before" }
variable "team" { default = "beforehand" }
variable "owner" { default = "ownerbefore" }
variable "tags" { default = { Owner = "taggedbefore" } }
variable "flag" { default = true }
variable "none" { default = null }

locals {
  template = "$${name}-$${md5(name)}"
  tags     = { Owner = "of-${terraform_data.source.input}", Team = terraform_data.other.input }
}

resource "terraform_data" "source" { input = "source-${var.name}" }
resource "terraform_data" "other" { input = "other-${var.team}" }
resource "terraform_data" "replaced" { triggers_replace = var.name }
resource "terraform_data" "pool" {
  count = 2
  input = "pool-${var.name}"
}

resource "terraform_data" "merged" { input = merge({ Owner = terraform_data.source.input }, { Owner = var.owner }) }
resource "terraform_data" "merged_local" { input = merge(local.tags, { Owner = var.owner }) }
resource "terraform_data" "merged_part" { input = merge(local.tags, { Owner = var.owner }).Owner }
resource "terraform_data" "merged_unknown" { input = merge({ Id = terraform_data.replaced.id }, { Id = terraform_data.other.output }) }
resource "terraform_data" "merged_variable" { input = merge({ Owner = terraform_data.source.input }, var.tags) }
resource "terraform_data" "merged_kept" { input = merge({ Name = "x-${terraform_data.source.input}" }, var.tags) }
resource "terraform_data" "coalesced" { input = coalesce(var.owner, terraform_data.source.input) }
resource "terraform_data" "coalesced_alike" { input = coalesce("source-${var.name}", terraform_data.source.input) }
resource "terraform_data" "chosen" { input = var.flag ? var.owner : terraform_data.source.input }
resource "terraform_data" "chosen_other" { input = var.flag ? terraform_data.other.input : terraform_data.source.input }
resource "terraform_data" "looked_up" { input = lookup(var.tags, "Owner", terraform_data.source.input) }
resource "terraform_data" "measured" { input = length(terraform_data.pool) + length(var.owner) }
resource "terraform_data" "both" { input = "${terraform_data.source.input}/${var.owner}" }
resource "terraform_data" "both_text" { input = "${terraform_data.source.input}/text-before" }
resource "terraform_data" "both_items" { input = [terraform_data.source.input, var.owner] }
resource "terraform_data" "both_keys" { input = { a = terraform_data.source.input, b = var.owner } }
resource "terraform_data" "copied" { input = terraform_data.source.input }
resource "terraform_data" "framed" { input = "${terraform_data.source.input}/${var.flag}/${terraform_data.source.input}" }
resource "terraform_data" "joined" { input = "${terraform_data.source.input}/${terraform_data.other.input}" }
resource "terraform_data" "hashed" { input = md5(terraform_data.source.input) }
resource "terraform_data" "suffixed" { input = "${terraform_data.source.input}-${md5(terraform_data.source.input)}" }
resource "terraform_data" "policy" {
  input = jsonencode({ Statement = [{ Effect = "Allow", Resource = "arn:aws:s3:::${terraform_data.source.input}/*" }] })
}
resource "terraform_data" "counted" { count = length(terraform_data.pool) + 7 - length(var.name) }
resource "terraform_data" "ignoring" {
  input = tomap({ a = terraform_data.source.input, b = var.owner })
  lifecycle { ignore_changes = [input["a"]] }
}
resource "terraform_data" "twin" { input = "twin-${var.name}" }
resource "terraform_data" "namesake" { input = "twin-${var.name}" }
resource "terraform_data" "listed" { input = ["listed-${var.name}", "kept"] }
resource "terraform_data" "looped" { input = [for item in terraform_data.listed.input : "${item}-${md5(item)}"] }
resource "terraform_data" "looped_over" { input = [for item in [terraform_data.source.input] : "${item}-${length(item)}"] }
resource "terraform_data" "rendered" { input = templatestring(local.template, { name = terraform_data.source.input }) }
resource "terraform_data" "keyed" { input = { a = terraform_data.source.input, b = md5(terraform_data.source.input) } }
resource "terraform_data" "twinned" { input = "${terraform_data.twin.input}-${md5(terraform_data.namesake.input)}" }
resource "terraform_data" "chosen_twin" { input = "x-${var.flag ? terraform_data.twin.input : terraform_data.namesake.input}" }
resource "terraform_data" "chosen_text" { input = var.flag ? "text-before" : terraform_data.source.input }
resource "terraform_data" "chosen_alike" { input = var.flag ? "source-before" : terraform_data.source.input }
resource "terraform_data" "optional" { input = var.flag ? terraform_data.source.input : null }
resource "terraform_data" "gone" { count = length(var.name) - 5 }
resource "terraform_data" "come" {
  count = 6 - length(var.name)
  input = "come"
}
resource "terraform_data" "tried" { input = try(terraform_data.gone[0].id, "none") }
resource "terraform_data" "tried_text" { input = "id-${try(terraform_data.gone[0].id, "none")}" }
resource "terraform_data" "tried_new" { input = try(terraform_data.come[0].input, "none") }
resource "terraform_data" "tried_kept" { input = "${try(terraform_data.pool[0].id, "none")}/${var.owner}" }
resource "terraform_data" "able" { input = can(terraform_data.gone[0].id) ? "yes" : "no" }
resource "terraform_data" "switched" { input = length(var.name) > 5 ? terraform_data.gone[0].id : null }
resource "terraform_data" "picked" { input = coalescelist(terraform_data.gone[*].id, ["none"])[0] }
resource "terraform_data" "following" { count = length(terraform_data.come) }
resource "terraform_data" "tried_second" { input = try(var.owner, terraform_data.gone[0].id) }
resource "terraform_data" "after_text" { input = coalesce("text-before", try(terraform_data.gone[0].id, null)) }
resource "terraform_data" "after_variable" { input = coalesce(var.owner, try(terraform_data.gone[0].id, null)) }
resource "terraform_data" "after_null" { input = coalesce(var.none, try(terraform_data.gone[0].id, "none")) }
resource "terraform_data" "after_null_new" { input = coalesce(var.none, try(terraform_data.come[0].id, "none")) }
resource "terraform_data" "beside_text" { input = var.flag ? "text-before" : try(terraform_data.gone[0].id, "") }
resource "terraform_data" "instead_of_text" { input = var.flag ? try(terraform_data.gone[0].id, "") : "text" }
