variable "release" {
  default = 1
}

resource "terraform_data" "server" {
  triggers_replace = var.release

  provisioner "local-exec" {
    command = "sleep 1"
  }

  provisioner "local-exec" {
    when    = destroy
    command = "sleep 0.5"
  }
}

resource "terraform_data" "certificate" {
  triggers_replace = var.release

  lifecycle {
    create_before_destroy = true
  }
}

resource "terraform_data" "dns_record" {
  input = terraform_data.server.id
}

resource "terraform_data" "legacy" {
  count = var.release == 1 ? 1 : 0
}

resource "terraform_data" "unchanged" {}
