locals {
  queue_id = terraform_data.queue.id
}

resource "terraform_data" "role" {
  input = local.queue_id
}

resource "terraform_data" "policy" {
  input = terraform_data.role.id
}

resource "terraform_data" "queue" {
  input = terraform_data.policy.id
}

resource "terraform_data" "bystander" {
  input = terraform_data.role.id
}
