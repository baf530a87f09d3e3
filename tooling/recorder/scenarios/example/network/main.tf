variable "zones" {
  type = set(string)
}

resource "terraform_data" "vpc" {
  provisioner "local-exec" {
    command = "sleep 2"
  }
}

resource "terraform_data" "subnet" {
  for_each = var.zones
  input    = terraform_data.vpc.id

  provisioner "local-exec" {
    command = "sleep 1.5"
  }
}

output "subnet_ids" {
  value = [for subnet in terraform_data.subnet : subnet.id]
}
